format: 1
part: Yubibu Party, in Persian. Model-translated, and not checked by a native speaker.
theme:
  languages:
    fa:
      texts:
        Yubibu Party: یوبیبوی مهمانی
        yubibu-party: یوبیبوی مهمانی
        Slap when the last two cards share a colour or a shape. A right slap scores 1, and a false one loses 1.:
          وقتی دو کارت آخر هم‌رنگ یا هم‌شکل‌اند بزنید. زدن درست ۱ امتیاز دارد و زدن اشتباه ۱ امتیاز کم می‌کند.
        Slap when the new card matches in colour or in shape.: وقتی کارت تازه در رنگ یا در شکل جفت است، بزنید.
        The first to slap a match scores 1, and both cards are set aside.:
          اولین کسی که روی جفت بزند ۱ امتیاز می‌گیرد و هر دو کارت کنار گذاشته می‌شود.
        A false slap loses 1.: زدن اشتباه ۱ امتیاز کم می‌کند.
        When every card has been flipped, the highest score wins. Equal scores share.:
          وقتی همهٔ کارت‌ها رو شد، بیشترین امتیاز برنده است. امتیازهای برابر با هم می‌برند.
        A match is the same in colour or in shape.: جفت یعنی رنگ یا شکل یکی باشد.
        Copies of each card.: تعداد نسخه‌های هر کارت.
        "{quickest} slaps first: {new-card} matches {twin}.":
          "{quickest} زودتر زد: {new-card} با {twin} جفت است."
        "{payer} slapped wrongly. No match: {top(flipped, 2)}.":
          "{payer} اشتباه زد. جفت نیست: {top(flipped, 2)}."
        Slap if the shape or the colour matches!: اگر شکل یا رنگ یکی است، بزنید!
        Slap matches first to score. The highest score wins.:
          زودتر از همه روی جفت‌ها بزنید تا امتیاز بگیرید. بیشترین امتیاز برنده است.
        the first right slap: اولین ضربهٔ درست
        a false slap: ضربهٔ اشتباه
        every card has been flipped, and the highest score wins:
          همهٔ کارت‌ها رو شده‌اند و بیشترین امتیاز برنده است
