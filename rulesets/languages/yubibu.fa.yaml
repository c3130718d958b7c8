format: 1
part: Yubibu, in Persian. Model-translated, and not checked by a native speaker.
theme:
  languages:
    fa:
      texts:
        Yubibu: یوبیبو
        Flip cards in turn, and race to slap when two match. The first with no cards left wins.:
          به نوبت کارت رو کنید و وقتی دو کارت جفت شدند، زودتر از همه رویشان بزنید. اولین کسی که کارت‌هایش تمام شود برنده است.
        aside: کنار
        pile: دسته
        hand: دست
        table: میز
        flip: برگرداندن
        slap: زدن
        wait: صبر
        red: قرمز
        blue: آبی
        green: سبز
        yellow: زرد
        purple: بنفش
        R: ق
        B: آ
        G: س
        Y: ز
        P: ب
        circle: دایره
        square: مربع
        triangle: مثلث
        star: ستاره
        heart: قلب
        "{colour} {shape}": "{shape} {colour}"
        picture: تصویر
        colour: رنگ
        shape: شکل
        match: جفت
        last two: دو کارت آخر
        any: هر کارتی
        twin: همتا
        flipped: روشده‌ها
        copies: نسخه‌ها
        last flipped: آخرین کارت روشده
        the one before: کارت قبلی
        The youngest takes the first seat and begins.: کم‌سن‌ترین بازیکن روی صندلی اول می‌نشیند و شروع می‌کند.
        Each card has one shape in one colour.: هر کارت یک شکل به یک رنگ دارد.
        Not even you may look at your hand.: حتی خودتان هم نباید دستتان را ببینید.
        Everyone gets a pile of 5, and takes 3 of them into their hand without looking. The rest is set aside.:
          هر کس یک دستهٔ ۵تایی می‌گیرد و ۳ تای آن را بدون نگاه کردن به دست می‌گیرد. بقیه کنار گذاشته می‌شود.
        Turn a card from your hand face up in front of you.: یک کارت از دستتان را جلوی خودتان رو کنید.
        After every flip, everyone slaps or waits.: پس از رو شدن هر کارت، هر کس یا می‌زند یا صبر می‌کند.
        Slap when the new card matches in both shape and colour.: وقتی کارت تازه هم در شکل و هم در رنگ جفت است، بزنید.
        Keep your hand still.: دستتان را تکان ندهید.
        If your hand is empty at your turn, first take up to 3 from your pile.:
          اگر در نوبتتان دستتان خالی است، اول تا ۳ کارت از دسته‌تان بردارید.
        The first to slap a match puts both cards under their pile, then takes 3 from pile to hand.:
          اولین کسی که روی جفت بزند هر دو کارت را زیر دسته‌اش می‌گذارد و بعد ۳ کارت از دسته به دست می‌گیرد.
        A false slap costs the top card of your pile, if you had one. It goes under the next player's pile.:
          اگر اشتباه بزنید، کارت رویی دسته‌تان را (اگر داشته باشید) از دست می‌دهید. آن کارت زیر دستهٔ بازیکن بعدی می‌رود.
        After a race, whoever has no cards in hand or pile wins.:
          پس از هر مسابقه، هر کس که در دست و دسته‌اش کارتی نمانده باشد برنده است.
        A match is the same in both shape and colour.: جفت یعنی شکل و رنگ هر دو یکی باشد.
        The cards that lie face up, oldest first.: کارت‌هایی که رو شده‌اند، از قدیمی به تازه.
        Copies of each card. A match needs at least 2.: تعداد نسخه‌های هر کارت. برای جفت شدن دست‌کم ۲ تا لازم است.
        Whether only the last two cards can match or any on the table.:
          اینکه فقط دو کارت آخر می‌توانند جفت شوند یا هر کارتی روی میز.
        Slap if shape and colour both match!: اگر شکل و رنگ هر دو یکی است، بزنید!
        "{player} flips {moved}.": "{player} {moved} را رو کرد."
        "{player} slaps!": "{player} زد!"
        "{player} waits.": "{player} صبر کرد."
        "{count(deck)} cards are too few for {count(players)} players.":
          "{count(deck)} کارت برای {count(players)} بازیکن کم است."
        "{quickest} slaps first, and has 2 more cards to get rid of: {new-card} matches {twin}.":
          "{quickest} زودتر زد و باید از شر ۲ کارت دیگر هم خلاص شود: {new-card} با {twin} جفت است."
        "{payer} slapped wrongly, but has no pile to pay from. No match: {top(flipped, 2)}.":
          "{payer} اشتباه زد، ولی دسته‌ای ندارد که از آن کارت بدهد. جفت نیست: {top(flipped, 2)}."
        "{payer} slapped wrongly and gives a card to {next(payer)}. No match: {top(flipped, 2)}.":
          "{payer} اشتباه زد و یک کارت به {next(payer)} داد. جفت نیست: {top(flipped, 2)}."
        Be the first with no cards in hand or pile.: اولین نفری باشید که در دست و دسته‌اش کارتی ندارد.
        "{finished} got rid of every card": "{finished} از شر همهٔ کارت‌ها خلاص شد"
