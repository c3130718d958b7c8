format: 1
part: Uno and its house rules, in Persian. Model-translated, and not checked by a native speaker.
theme:
  languages:
    fa:
      texts:
        Uno: اونو
        Match the top card by colour, number or symbol, and be the first with no cards left.:
          کارتی هم‌رنگ، هم‌عدد یا هم‌نماد با کارت رویی بگذارید و اولین کسی باشید که کارت‌هایش تمام می‌شود.
        bank: بانک
        discard: کارت‌های زمین
        hand: دست
        play: بازی
        draw: کشیدن
        pass: پاس
        uno: اونو
        name: اعلام
        red: قرمز
        yellow: زرد
        green: سبز
        blue: آبی
        black: سیاه
        "{colour} {rank}": "{rank} {colour}"
        number: عددی
        action: ویژه
        skip: پرش
        reverse: برعکس
        draw two: دو تا بکش
        wild: جوکر
        W: ج
        wild draw four: جوکر چهار تا بکش
        colour: رنگ
        rank: عدد یا نماد
        points: امتیاز
        cards to draw: کارت‌های جریمه
        take from bank: برداشتن از بانک
        take penalty: کشیدن جریمه
        pay for missed call: جریمهٔ نگفتن اونو
        target: هدف
        hand size: اندازهٔ دست
        must play: بازی اجباری
        missed call cost: جریمهٔ اونوی نگفته
        Shuffle all the cards to make the bank.: همهٔ کارت‌ها را بُر بزنید تا بانک درست شود.
        Everyone draws until they turn up a number, and the highest deals; ties draw again. Later deals pass clockwise.:
          هر کس آن‌قدر کارت می‌کشد تا کارتی عددی رو کند، و صاحب بزرگ‌ترین عدد پخش می‌کند؛ در تساوی دوباره می‌کشند. پخش‌های بعدی ساعت‌گرد می‌چرخد.
        Deal each player a hand of {hand_size}.: به هر بازیکن {hand_size} کارت بدهید.
        Turn up a starter. A wild draw four is shuffled back and replaced.:
          یک کارت برای شروع رو کنید. اگر «جوکر چهار تا بکش» بود، آن را در بانک بُر بزنید و کارت دیگری رو کنید.
        The player after the dealer begins, and the starter acts on them. On a reverse the dealer begins, the other way round.:
          بازیکن بعد از پخش‌کننده شروع می‌کند و کارت شروع بر او اثر می‌گذارد. اگر «برعکس» باشد، خود پخش‌کننده در جهت مخالف شروع می‌کند.
        Play a card from your hand. With a black card, name any colour.:
          یک کارت از دستتان بازی کنید. با کارت سیاه، هر رنگی را که می‌خواهید اعلام کنید.
        It must match the top card in colour, number or symbol. A black card goes on any card.:
          باید در رنگ، عدد یا نماد با کارت رویی یکی باشد. کارت سیاه روی هر کارتی می‌نشیند.
        After drawing you may play only the card that you drew.:
          پس از کشیدن، فقط همان کارتی را که کشیده‌اید می‌توانید بازی کنید.
        Draw a card. Play it at once if it fits; if not, your turn ends.:
          یک کارت بکشید. اگر می‌خورد، همان دم بازی‌اش کنید؛ وگرنه نوبتتان تمام می‌شود.
        Draw a card. Then play it or pass.: یک کارت بکشید. بعد آن را بازی کنید یا پاس بدهید.
        You draw only once in a turn.: در هر نوبت فقط یک بار می‌کشید.
        There must be a card to draw.: باید کارتی برای کشیدن باشد.
        You may draw only if you cannot play.: فقط اگر نتوانید بازی کنید می‌توانید بکشید.
        You may draw only when you cannot play.: فقط وقتی نمی‌توانید بازی کنید می‌توانید بکشید.
        End your turn without playing.: نوبتتان را بدون بازی کردن تمام کنید.
        You may pass if you can neither play nor draw.: اگر نه بتوانید بازی کنید و نه بکشید، می‌توانید پاس بدهید.
        You may pass if you can neither play nor draw, or after drawing.:
          اگر نه بتوانید بازی کنید و نه بکشید، یا پس از کشیدن، می‌توانید پاس بدهید.
        Call Uno just before you play your last card but one, or just after.:
          درست پیش از بازی کردن کارت یکی‌مانده‌به‌آخر، یا درست پس از آن، بگویید اونو.
        One call is enough.: یک بار گفتن کافی است.
        Call on your turn, with two cards and a play to make, or while you owe the call.:
          در نوبت خودتان بگویید، وقتی دو کارت دارید و می‌توانید بازی کنید، یا وقتی گفتنش را بدهکارید.
        A wild starter needs a colour.: اگر کارت شروع جوکر باشد، باید رنگی اعلام شود.
        When the starter is a wild, the first player names the colour.:
          وقتی کارت شروع جوکر است، بازیکن اول رنگ را اعلام می‌کند.
        A skip makes the next player lose the turn. So does a reverse, with two players.:
          «پرش» نوبت بازیکن بعدی را می‌سوزاند. در بازی دونفره «برعکس» هم همین کار را می‌کند.
        A reverse changes the direction.: «برعکس» جهت بازی را عوض می‌کند.
        A draw two is a penalty of 2.: «دو تا بکش» ۲ کارت جریمه دارد.
        A wild draw four is a penalty of 4.: «جوکر چهار تا بکش» ۴ کارت جریمه دارد.
        A skipped player loses the turn.: بازیکنی که از رویش پریده‌اند نوبتش را از دست می‌دهد.
        After a penalty card, the next player draws the penalty and loses the turn.:
          پس از کارت جریمه، بازیکن بعدی جریمه را می‌کشد و نوبتش را از دست می‌دهد.
        If you go from two cards to one and have not called Uno, you owe the call.:
          اگر از دو کارت به یک کارت برسید و اونو نگفته باشید، گفتنش را بدهکارید.
        If anyone moves while you still owe the call, you first draw {missed_call_cost}. Their move then stands.:
          اگر تا وقتی هنوز اونو نگفته‌اید کسی حرکت کند، اول شما {missed_call_cost} کارت می‌کشید. سپس حرکت او انجام می‌شود.
        A call lapses when your hand grows or you pass.: اگر دستتان بزرگ‌تر شود یا پاس بدهید، اونوی شما باطل می‌شود.
        When the bank runs out, the discard but for its top card is shuffled to become the bank.:
          وقتی بانک تمام شود، کارت‌های زمین به جز کارت رویی بُر می‌خورد و بانک تازه می‌شود.
        Whoever plays their last card wins the round. A last penalty is still drawn.:
          هر کس آخرین کارتش را بازی کند دور را می‌برد. جریمهٔ آخر همچنان کشیده می‌شود.
        The winner scores the other hands. Numbers count at face value, coloured action cards 20 and black cards 50.:
          برنده امتیاز دست‌های دیگران را می‌گیرد. کارت‌های عددی به اندازهٔ عددشان، کارت‌های ویژهٔ رنگی ۲۰ و کارت‌های سیاه ۵۰ امتیاز دارند.
        The first to reach a score of {target} wins the match.: اولین کسی که به {target} امتیاز برسد بازی را می‌برد.
        Take the top card of the bank.: کارت رویی بانک را بردارید.
        Draw the penalty. What cannot be drawn of it lapses.: جریمه را بکشید. هر چه از آن را نشود کشید بخشیده می‌شود.
        For a missed call you draw {missed_call_cost}.: برای نگفتن اونو {missed_call_cost} کارت می‌کشید.
        Points that win the match. 0 plays one round.: امتیاز لازم برای بردن بازی. با ۰ فقط یک دور بازی می‌شود.
        Cards dealt to each player.: تعداد کارت‌هایی که به هر بازیکن داده می‌شود.
        Cards drawn for a missed call of Uno.: تعداد کارت‌های جریمه برای نگفتن اونو.
        Name the colour to start with.: رنگ شروع را اعلام کنید.
        "{player} plays {card}.": "{player} {card} را بازی کرد."
        "{player} draws {moved}.": "{player} {moved} کشید."
        "{player} passes.": "{player} پاس داد."
        "{player} names {named}.": "{player} {named} را اعلام کرد."
        "{player} calls Uno!": "{player} گفت اونو!"
        "{count(deck)} cards cannot give {count(players)} players {hand_size} each and leave five.":
          با {count(deck)} کارت نمی‌شود به هر یک از {count(players)} بازیکن {hand_size} کارت داد و پنج کارت باقی گذاشت.
        "{card} is not {colour-in-force}, and does not match {top-card}.":
          "{card} {colour-in-force} نیست و به {top-card} هم نمی‌خورد."
        You have drawn already.: شما یک بار کشیده‌اید.
        There is nothing left to draw.: چیزی برای کشیدن نمانده است.
        You have a card to play.: کارتی برای بازی کردن دارید.
        Play or draw first.: اول بازی کنید یا بکشید.
        You have called already.: شما قبلاً گفته‌اید.
        Call Uno when you go from two cards to one.: وقتی از دو کارت به یک کارت می‌رسید بگویید اونو.
        "{dealer} deals.": "{dealer} پخش می‌کند."
        "{player} must draw {penalty}.": "{player} باید {penalty} کارت بکشد."
        "{culprit} did not call Uno and draws {missed_call_cost}.":
          "{culprit} اونو نگفت و {missed_call_cost} کارت می‌کشد."
        The colour is now {named}.: رنگ اکنون {named} است.
        "{player} misses a turn.": نوبت {player} سوخت.
        catch: مچ‌گیری
        Catch another player who owes the call, and they draw the cards for missing it. This takes no turn.:
          مچ بازیکنی را که اونو نگفته بگیرید تا جریمه‌اش را بکشد. این کار نوبتی نمی‌برد.
        You can catch someone only while they owe the call.:
          فقط تا وقتی کسی گفتن اونو را بدهکار است می‌توانید مچش را بگیرید.
        If nobody catches a missed call, it is forgotten at anyone's next move.:
          اگر کسی مچ نگیرد، اونوی نگفته با حرکت بعدی هر کس فراموش می‌شود.
        A missed call of Uno costs cards only if another player says "catch" in time.:
          نگفتن اونو فقط وقتی جریمه دارد که بازیکن دیگری به‌موقع مچ بگیرد.
        "{player} says: catch!": "{player} گفت: مچت را گرفتم!"
        Nobody else owes a call.: کس دیگری اونو بدهکار نیست.
        accept: پذیرفتن
        challenge: اعتراض
        Challenge or accept a wild draw four first.: اول به «جوکر چهار تا بکش» اعتراض کنید یا آن را بپذیرید.
        Accept a wild draw four, draw the penalty and lose the turn.:
          «جوکر چهار تا بکش» را بپذیرید، جریمه را بکشید و نوبتتان را از دست بدهید.
        A wild draw four must be waiting for you.: باید یک «جوکر چهار تا بکش» در انتظار شما باشد.
        Challenge a wild draw four, and you alone see the evidence. If it holds the colour that was in force, its owner draws the penalty and you keep the turn. If not, you draw the penalty and 2 more, and lose the turn.:
          به «جوکر چهار تا بکش» اعتراض کنید تا فقط شما مدرک را ببینید. اگر رنگ قبلی در آن باشد، صاحبش جریمه را می‌کشد و نوبت با شما می‌ماند. وگرنه شما جریمه و ۲ کارت دیگر می‌کشید و نوبتتان را از دست می‌دهید.
        A wild draw four waits for its victim to decide.: «جوکر چهار تا بکش» منتظر تصمیم بازیکن بعدی می‌ماند.
        The evidence is the rest of the hand that a wild draw four came from. Cards drawn for a missed call are no evidence.:
          مدرک، بقیهٔ دستی است که «جوکر چهار تا بکش» از آن آمده. کارت‌های جریمهٔ نگفتن اونو مدرک نیستند.
        The victim of a wild draw four may challenge it.: کسی که «جوکر چهار تا بکش» خورده می‌تواند به آن اعتراض کند.
        "{player} accepts.": "{player} پذیرفت."
        colour before: رنگ پیشین
        "{player} challenges.": "{player} اعتراض کرد."
        "The challenge is right: {accused} held {colour-before}.": "اعتراض درست است: {accused} {colour-before} داشت."
        "The challenge is wrong: {accused} held no {colour-before}.":
          "اعتراض نادرست است: {accused} {colour-before} نداشت."
        draw-to-match: کشیدن تا جور شدن
        Draw until a card fits. Play it at once.: آن‌قدر بکشید تا کارتی بخورد. همان دم بازی‌اش کنید.
        Draw until a card fits.: آن‌قدر بکشید تا کارتی بخورد.
        One draw takes cards until one can be played, or nothing is left.:
          با یک بار کشیدن آن‌قدر کارت برمی‌دارید تا یکی قابل بازی باشد یا چیزی نماند.
        Take cards one at a time until one can be played or nothing is left.:
          کارت‌ها را یکی‌یکی بردارید تا یکی بخورد یا چیزی نماند.
        jump-in: وسط پریدن
        Out of turn, the card must be the same in colour and in number or symbol.:
          خارج از نوبت، کارت باید هم در رنگ و هم در عدد یا نماد یکی باشد.
        Anyone may jump in, but not on the starter, nor while a colour, swap, challenge or drawn card is being decided.:
          هر کسی می‌تواند وسط بپرد، اما نه روی کارت شروع و نه وقتی دربارهٔ رنگ، تعویض، اعتراض یا کارت کشیده‌شده تصمیم گرفته می‌شود.
        Play goes on from whoever played last, in turn or not.:
          بازی از آخرین کسی که کارت گذاشته ادامه می‌یابد، چه در نوبتش بوده چه نه.
        If you hold the very same coloured card as the top one, you may play it out of turn.:
          اگر دقیقاً همان کارت رنگی رویی را دارید، می‌توانید خارج از نوبت بازی‌اش کنید.
        Out of turn you may play only a coloured card that is the same as the top one.:
          خارج از نوبت فقط کارتی رنگی را می‌توانید بازی کنید که عین کارت رویی باشد.
        low-score: کمترین امتیاز
        Each player scores the cards left in their own hand.: هر بازیکن امتیاز کارت‌های مانده در دست خودش را می‌گیرد.
        When someone reaches {target} the lowest total wins, and equal totals share.:
          وقتی کسی به {target} برسد، کمترین مجموع برنده است و مجموع‌های برابر با هم می‌برند.
        Whoever goes out wins.: هر کس کارت‌هایش تمام شود برنده است.
        Everyone scores what is left in their own hand, and the lowest total wins.:
          هر کس امتیاز آنچه در دست خودش مانده را می‌گیرد و کمترین مجموع برنده است.
        The match ends when someone has this many points. 0 plays one round.:
          وقتی کسی به این امتیاز برسد بازی تمام می‌شود. با ۰ فقط یک دور بازی می‌شود.
        seven-zero: هفت و صفر
        swap: تعویض
        A 7 needs someone to swap with.: کارت ۷ کسی را برای تعویض لازم دارد.
        After playing a 7, swap hands with another player.: پس از بازی کردن ۷، دستتان را با بازیکن دیگری عوض کنید.
        A hand that moves owes no call.: دستی که جابه‌جا می‌شود اونو بدهکار نیست.
        Whoever plays a 7 must swap hands.: هر کس ۷ بازی کند باید دستش را عوض کند.
        A 0 passes every hand on in the direction of play.: با ۰ همهٔ دست‌ها در جهت بازی به نفر بعد می‌رسد.
        A 7 swaps your hand with a player of your choice, and a 0 passes every hand on.:
          با ۷ دستتان را با بازیکن دلخواهتان عوض می‌کنید و با ۰ همهٔ دست‌ها به نفر بعد می‌رسد.
        "{player} swaps hands with {other}.": "{player} دستش را با {other} عوض کرد."
        Every hand passes on.: همهٔ دست‌ها به نفر بعد می‌رسد.
        Choose whose hand to take.: انتخاب کنید دست چه کسی را بگیرید.
        stacking: انباشتن
        mixed stacks: انباشت درهم
        Only the same kind of card answers a stack.: پاسخ جریمهٔ انباشته فقط کارتی از همان نوع است.
        Only the same kind of card answers a stack. So does a wild draw four.:
          پاسخ جریمهٔ انباشته فقط کارتی از همان نوع است، یا «جوکر چهار تا بکش».
        A stack is drawn whole.: جریمهٔ انباشته یک‌جا کشیده می‌شود.
        You cannot pass on a stack.: روی جریمهٔ انباشته نمی‌توانید پاس بدهید.
        Instead of answering a stack you may always draw it all, and lose the turn.:
          به جای پاسخ دادن به جریمهٔ انباشته، همیشه می‌توانید همه‌اش را بکشید و نوبتتان را از دست بدهید.
        A stack must be waiting for you.: باید جریمهٔ انباشته‌ای در انتظار شما باشد.
        Answer a draw two with a draw two, or a wild draw four with a wild draw four, and the sum passes on.:
          «دو تا بکش» را با «دو تا بکش» و «جوکر چهار تا بکش» را با «جوکر چهار تا بکش» پاسخ دهید تا جمع جریمه به نفر بعد برسد.
        A wild draw four may answer a draw two.: «جوکر چهار تا بکش» می‌تواند پاسخ «دو تا بکش» باشد.
        "{player} takes the stack.": "{player} جریمهٔ انباشته را کشید."
        Answer {top-card} in kind, or draw {penalty}.: "{top-card} را با همان نوع پاسخ دهید یا {penalty} کارت بکشید."
        Answer the stack or draw it.: به جریمهٔ انباشته پاسخ دهید یا آن را بکشید.
        There is no stack to take.: جریمهٔ انباشته‌ای برای کشیدن نیست.
        teams: تیمی
        partner: یار
        When a player goes out, both partners score the opponents' hands.:
          وقتی کارت‌های بازیکنی تمام شود، هر دو یار امتیاز دست‌های حریفان را می‌گیرند.
        The first team to reach a score of {target} wins.: اولین تیمی که به {target} امتیاز برسد برنده است.
        Partners sit opposite each other, score together and win together.:
          یارها روبه‌روی هم می‌نشینند، با هم امتیاز می‌گیرند و با هم می‌برند.
        Teams need an even number of players.: بازی تیمی به تعداد زوجی از بازیکنان نیاز دارد.
        Your partner sits opposite you.: یار شما روبه‌رویتان می‌نشیند.
        Teams need an even number of players, not {count(players)}.:
          بازی تیمی به تعداد زوجی از بازیکنان نیاز دارد، نه {count(players)} نفر.
        +2: +۲
        +4: +۴
        Play all your cards; call Uno at the last. First to {target} wins.:
          از شر کارت‌هایتان خلاص شوید و سر کارت آخر بگویید اونو. هر کس زودتر به {target} برسد برنده است.
        Play all your cards; call Uno at the last.:
          از شر کارت‌هایتان خلاص شوید و سر کارت آخر بگویید اونو.
        Get rid of your cards. When one has {target}, the lowest wins.:
          از شر کارت‌هایتان خلاص شوید. وقتی کسی به {target} امتیاز برسد، کمترین مجموع برنده است.
        Get rid of your cards.: از شر کارت‌هایتان خلاص شوید.
        "{player} played the last card in hand": "{player} آخرین کارتش را بازی کرد"
        "{winner} played the last card in hand, and reached {winner's score} points":
          "{winner} آخرین کارتش را بازی کرد و به {winner's score} امتیاز رسید"
        "{winner} played the last card in hand, and the lowest total is {lowest(players' score)}":
          "{winner} آخرین کارتش را بازی کرد و کمترین مجموع {lowest(players' score)} است"
        the cards in the other hands: کارت‌های مانده در دست دیگران
        the opponents' cards: کارت‌های مانده در دست حریفان
        the cards left in hand: کارت‌های مانده در دست
        Whoever goes out wins, with their partner.: هر کس کارت‌هایش تمام شود با یارش برنده است.
