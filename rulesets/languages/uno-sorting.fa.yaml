format: 1
part: Uno Sorting, in Persian. Model-translated, and not checked by a native speaker.
theme:
  languages:
    fa:
      texts:
        Uno Sorting: اونوی تفکیک زباله
        uno-sorting: اونوی تفکیک زباله
        Be rid of your rubbish by sorting it into paper, plastic, glass and food. For children of 6 and up.:
          زباله‌هایتان را به کاغذ، پلاستیک، شیشه و غذا تفکیک کنید تا از دستشان خلاص شوید. برای کودکان ۶ سال به بالا.
        rubbish heap: تل زباله
        sorting yard: محوطهٔ تفکیک
        now sorting: در حال تفکیک
        things to pick up: چیزهای برداشتنی
        kind of waste: نوع زباله
        rubbish: زباله
        bin: سطل
        recycling: بازیافت
        food: غذا
        plastic: پلاستیک
        glass: شیشه
        paper: کاغذ
        full: پر
        turnaround: دوربرگردان
        spilt: ریخته
        "{rank} {colour} bin": سطل {rank} {colour}
        recycling centre: مرکز بازیافت
        recycling lorry: کامیون بازیافت
        apple core: ته‌ماندهٔ سیب
        banana skin: پوست موز
        eggshell: پوست تخم‌مرغ
        tea leaves: تفالهٔ چای
        bread crust: نان خشک
        pear core: ته‌ماندهٔ گلابی
        potato peel: پوست سیب‌زمینی
        carrot top: سر هویج
        corn cob: چوب بلال
        melon rind: پوست هندوانه
        water bottle: بطری آب
        yoghurt pot: ظرف ماست
        shampoo bottle: بطری شامپو
        drinking cup: لیوان یک‌بارمصرف
        butter tub: ظرف کره
        fruit punnet: ظرف میوه
        milk jug: بطری شیر
        ketchup bottle: بطری کچاپ
        soap bottle: بطری صابون
        ice-cream tub: ظرف بستنی
        jam jar: شیشهٔ مربا
        juice bottle: بطری آب‌میوه
        honey jar: شیشهٔ عسل
        oil bottle: بطری روغن
        pickle jar: شیشهٔ ترشی
        sauce jar: شیشهٔ سس
        baby-food jar: شیشهٔ غذای کودک
        vinegar bottle: بطری سرکه
        spice jar: شیشهٔ ادویه
        lemonade bottle: بطری لیموناد
        newspaper: روزنامه
        envelope: پاکت نامه
        cardboard box: جعبهٔ مقوایی
        comic: کتاب مصور
        exercise book: دفتر مشق
        paper bag: پاکت کاغذی
        cardboard tube: لولهٔ مقوایی
        old calendar: تقویم کهنه
        ticket: بلیت
        shopping list: فهرست خرید
        Shuffle all the cards to make the rubbish heap.: همهٔ کارت‌ها را بُر بزنید تا تل زباله درست شود.
        Everyone draws until they turn up rubbish, and the highest number deals; ties draw again. Later deals pass clockwise.:
          هر کس آن‌قدر کارت می‌کشد تا زباله‌ای رو کند، و صاحب بزرگ‌ترین عدد پخش می‌کند؛ در تساوی دوباره می‌کشند. پخش‌های بعدی ساعت‌گرد می‌چرخد.
        Turn up a starter. A recycling lorry is shuffled back and replaced.:
          یک کارت برای شروع رو کنید. اگر کامیون بازیافت بود، آن را دوباره بُر بزنید و کارت دیگری رو کنید.
        The player after the dealer begins, and the starter acts on them. On a turnaround bin the dealer begins, the other way round.:
          بازیکن بعد از پخش‌کننده شروع می‌کند و کارت شروع بر او اثر می‌گذارد. اگر سطل دوربرگردان باشد، خود پخش‌کننده در جهت مخالف شروع می‌کند.
        Sort a card from your hand. With a recycling card, name any kind of waste.:
          یک کارت از دستتان را تفکیک کنید. با کارت بازیافت، هر نوع زباله‌ای را که می‌خواهید اعلام کنید.
        It must be the same kind of waste as the top card, or have the same number or sign. Recycling goes on anything.:
          باید از همان نوع زبالهٔ کارت رویی باشد، یا همان عدد یا نشان را داشته باشد. بازیافت روی هر چیزی می‌نشیند.
        Pick something up from the rubbish heap. Sort it at once if it fits; if not, your turn ends.:
          چیزی از تل زباله بردارید. اگر می‌خورد، همان دم تفکیکش کنید؛ وگرنه نوبتتان تمام می‌شود.
        Pick something up from the rubbish heap. Then sort it or pass.:
          چیزی از تل زباله بردارید. بعد آن را تفکیک کنید یا پاس بدهید.
        A recycling centre as the starter needs a kind of waste.:
          اگر کارت شروع مرکز بازیافت باشد، باید نوعی زباله اعلام شود.
        When the starter is a recycling centre, the first player names the kind of waste.:
          وقتی کارت شروع مرکز بازیافت است، بازیکن اول نوع زباله را اعلام می‌کند.
        A full bin makes the next player wait a turn. So does a turnaround bin, with two players.:
          سطل پر بازیکن بعدی را یک نوبت منتظر می‌گذارد. در بازی دونفره سطل دوربرگردان هم همین کار را می‌کند.
        A turnaround bin changes the direction.: سطل دوربرگردان جهت بازی را عوض می‌کند.
        A spilt bin is a penalty of 2.: سطل ریخته ۲ کارت جریمه دارد.
        A recycling lorry is a penalty of 4.: کامیون بازیافت ۴ کارت جریمه دارد.
        When the rubbish heap runs out, the sorting yard but for its top card is shuffled to make a new one.:
          وقتی تل زباله تمام شود، کارت‌های محوطهٔ تفکیک به جز کارت رویی بُر می‌خورد تا تل تازه‌ای درست شود.
        The winner scores the other hands. Rubbish counts its number, bins 20 and recycling 50.:
          برنده امتیاز دست‌های دیگران را می‌گیرد. زباله به اندازهٔ عددش، سطل ۲۰ و بازیافت ۵۰ امتیاز دارد.
        Take the top card of the rubbish heap.: کارت رویی تل زباله را بردارید.
        Name the kind of waste to start with.: نوع زباله را برای شروع اعلام کنید.
        "{player} sorts the {card}.": "{player} {card} را تفکیک کرد."
        "{player} picks up {moved}.": "{player} {moved} برداشت."
        The {card} is not {colour-in-force}, and its number or sign is not that of the {top-card}.:
          "{card} از نوع {colour-in-force} نیست و عدد یا نشانش هم با {top-card} یکی نیست."
        You have something to sort.: چیزی برای تفکیک دارید.
        "{player} picks up {penalty} more things.": "{player} {penalty} چیز دیگر برمی‌دارد."
        "{culprit} forgot to call Uno and picks up {missed_call_cost} more.":
          "{culprit} یادش رفت بگوید اونو و {missed_call_cost} چیز دیگر برمی‌دارد."
        Now we sort {named}.: حالا {named} را تفکیک می‌کنیم.
        "{player} has to wait a turn.": "{player} باید یک نوبت صبر کند."
        Whoever gets a recycling lorry may challenge it.: هر کس کامیون بازیافت بگیرد می‌تواند به آن اعتراض کند.
        The evidence is the rest of the hand that a recycling lorry came from. Cards picked up for a missed call do not count.:
          مدرک، بقیهٔ دستی است که کامیون بازیافت از آن آمده. کارت‌های جریمهٔ نگفتن اونو حساب نمی‌شوند.
        Accept a recycling lorry, pick up the penalty and lose the turn.:
          کامیون بازیافت را بپذیرید، جریمه را بردارید و نوبتتان را از دست بدهید.
        Challenge a recycling lorry, and you alone see the evidence. If it holds the kind of waste that was being sorted, its owner picks up the penalty and you keep the turn. If not, you pick up the penalty and 2 more, and lose the turn.:
          به کامیون بازیافت اعتراض کنید تا فقط شما مدرک را ببینید. اگر نوع زباله‌ای که تفکیک می‌شد در آن باشد، صاحبش جریمه را برمی‌دارد و نوبت با شما می‌ماند. وگرنه شما جریمه و ۲ کارت دیگر برمی‌دارید و نوبتتان را از دست می‌دهید.
        A recycling lorry must be waiting for you.: باید یک کامیون بازیافت در انتظار شما باشد.
        A recycling lorry waits for the next player to decide.: کامیون بازیافت منتظر تصمیم بازیکن بعدی می‌ماند.
        Challenge or accept the recycling lorry first.: اول به کامیون بازیافت اعتراض کنید یا آن را بپذیرید.
        Out of turn, the card must be the same kind of waste, with the same number or sign.:
          خارج از نوبت، کارت باید از همان نوع زباله و با همان عدد یا نشان باشد.
        Anyone may jump in, but not on the starter, nor while a kind of waste, swap, challenge or new card is being decided.:
          هر کسی می‌تواند وسط بپرد، اما نه روی کارت شروع و نه وقتی دربارهٔ نوع زباله، تعویض، اعتراض یا کارت تازه تصمیم گرفته می‌شود.
        If you hold the very same rubbish or bin as the top card, you may sort it out of turn.:
          اگر دقیقاً همان زباله یا سطل کارت رویی را دارید، می‌توانید خارج از نوبت تفکیکش کنید.
        Out of turn you may sort only rubbish or a bin that is the same as the top card.:
          خارج از نوبت فقط زباله یا سطلی را می‌توانید تفکیک کنید که عین کارت رویی باشد.
        Answer a spilt bin with a spilt bin, or a recycling lorry with a recycling lorry, and the sum passes on.:
          سطل ریخته را با سطل ریخته و کامیون بازیافت را با کامیون بازیافت پاسخ دهید تا جمع جریمه به نفر بعد برسد.
        A recycling lorry may answer a spilt bin.: کامیون بازیافت می‌تواند پاسخ سطل ریخته باشد.
        Only the same kind of card answers a stack. So does a recycling lorry.:
          پاسخ جریمهٔ انباشته فقط کارتی از همان نوع است، یا کامیون بازیافت.
        ♻+4: ♻+۴
        Sort all your rubbish; call Uno at the last. First to {target} wins.:
          همهٔ زباله‌هایتان را تفکیک کنید و سر آخری بگویید اونو. هر کس زودتر به {target} برسد برنده است.
        Sort all your rubbish; call Uno at the last.:
          همهٔ زباله‌هایتان را تفکیک کنید و سر آخری بگویید اونو.
