format: 1
part: The words that all games share, in Persian. Model-translated, and not checked by a native speaker.
theme:
  languages:
    fa:
      name: فارسی
      direction: right-to-left
      digits: ۰۱۲۳۴۵۶۷۸۹
      plurals: {one: 0..1}
      words:
        round-starts: دور {round} آغاز می‌شود.
        round-ends: این دور تمام شد.
        round-won: "برندهٔ این دور: {winners}."
        round-gains: "دور تمام شد: {gains}."
        game-ends: بازی تمام شد و کسی نبرد.
        game-won: "{winners} بازی را برد!"
        game-shared: "{winners} با هم بازی را بردند!"
        scores: "{player} {points} امتیاز گرفت؛ در مجموع {score}."
        loses: "{player} {points} امتیاز از دست داد؛ در مجموع {score}."
        move-made: "{player}: {move}."
        move-choose: انتخاب
        move-skip: رد کردن
        cards-move: "از {source} به {target}: {cards}."
        shuffled: "بُر خورد: {zone}."
        shown: "نشان داده شد: {cards}."
        cuts: "{player} {cards} را رو کرد."
        reversed: جهت بازی برعکس شد.
        owned: "{zone} {player}"
        a-card: یک کارت
        rolled-several: تاس‌ها {faces} آمدند.
        leaves-play: "از {zone} رفت: {cards}."
        enters-play: "تازه در {zone}: {cards}."
        some-cards: "{count} کارت"
        and: و
        comma: ،
        nothing: هیچ
        nobody: هیچ‌کس
        something: چیزی
        "yes": بله
        "no": نه
        game-is-over: بازی تمام شده است.
        not-your-turn: نوبت شما نیست.
        not-now: اکنون «{move}» ممکن نیست.
        answer-first: "اکنون وقت این است: {answers}."
        not-a-choice: اکنون نمی‌توانید {choice} را انتخاب کنید.
        not-allowed: قانون «{rule}» این اجازه را نمی‌دهد.
        shown-from: "از {zone} نشان داده شد: {cards}."
        turned-up: "در {zone} رو شد: {card}."
        turned-down: "در {zone} به پشت برگشت: {card}."
        team-formed: "{players} اکنون یک تیم‌اند."
        team-of-one: "{players} اکنون تنها بازی می‌کند."
        team-owned: "{zone} تیم {player}"
        member: "{zone} {index}"
        card-at: کارت {number} از {zone}
        a-player: یک بازیکن
        a-number: یک عدد
        a-zone: یک جا
        cards: چند کارت
        yes-or-no: بله یا نه
        from-to: "{first} تا {last}"
        no-such-move: حرکتی به نام «{move}» وجود ندارد.
        not-part: «{words}» جزو این حرکت نیست.
        also-needs: "این حرکت {thing} هم لازم دارد: {options}."
        choose-cards: "{count} کارت انتخاب کنید."
        choose-between: "{fewest} تا {count} کارت انتخاب کنید."
        book-variant: این گونه از بازی
        book-players: بازیکنان
        book-cards: کارت‌ها
        book-zones: جای کارت‌ها
        book-setup: آماده‌سازی
        book-phases: مرحله‌های یک دور
        book-turn: یک نوبت
        book-no-turns: روش بازی
        book-free-moves: در نوبت یا خارج از نوبت
        book-questions: وقتی از شما می‌پرسند
        book-triggers: آنچه خودبه‌خود رخ می‌دهد
        book-scoring: امتیازشماری
        book-end: پایان بازی
        book-glossary: واژه‌های این بازی
        book-options: گزینه‌ها
        book-gone: آنچه دیگر در بازی نیست
        book-on: روشن
        book-off: خاموش
        book-semicolon: ؛
        book-range: "{first} تا {last}"
        book-variant-of: این گونه‌ای از {game} است.
        book-added: افزوده با {file}
        book-changed: تغییریافته با {file}
        book-reworded: بازنویسی‌شده با {file}
        book-removed: حذف‌شده با {file}
        book-for-players: برای {count} بازیکن.
        book-for-some-players: برای {counts} بازیکن.
        book-for-nobody: هیچ تعدادی از بازیکنان با این گزینه‌ها جور درنمی‌آید.
        book-teams: "{count} تیم یک‌درمیان می‌نشینند. یارها با هم می‌برند یا می‌بازند."
        book-so-many-teams: تیم‌ها یک‌درمیان می‌نشینند و تعدادشان {number} است.
        book-teams-form: تیم‌ها در طول بازی تشکیل می‌شوند.
        book-co-operative: همه با هم بازی می‌کنید و با هم می‌برید یا می‌بازید.
        book-deck: دسته {count} کارت دارد.
        book-card-count: "{count} کارت"
        book-no-cards: هیچ‌کدام به کار نمی‌رود.
        book-mixes: "{cards}، در همهٔ ترکیب‌های {attributes}."
        book-kinds: "{cards}، در {count} نوع: {names}."
        book-copies: از هر کدام {count} عدد
        book-copies-of: از هر {names}، {count} عدد
        book-worth: هر کدام {count}
        book-worth-of: "{count} برای {names}"
        book-face-value: عدد روی کارت
        book-zone: "{whose}، {seen}."
        book-shared: مشترک
        book-for-each-player: یکی برای هر بازیکن
        book-for-each-team: یکی برای هر تیم
        book-some-for-each-player: چند تا برای هر بازیکن
        book-some-for-each-team: چند تا برای هر تیم
        book-numbered: "{count} تا هست، با شماره‌های {first} تا {last}."
        book-numbered-each: هر کدام {count} تا دارد، با شماره‌های {first} تا {last}.
        book-one-for-each: برای هر یک از {values} یکی هست.
        book-seen-everyone: به رو
        book-seen-owner: فقط صاحبش آن را می‌بیند
        book-seen-team: فقط تیم صاحبش آن را می‌بیند
        book-seen-others: همه جز صاحبش آن را می‌بینند
        book-seen-top: فقط کارت رویی دیده می‌شود
        book-seen-nobody: به پشت
        book-holds-deck: همهٔ کارت‌ها در آغاز اینجا هستند.
        book-facing: کارتی را که رو شده همه می‌بینند، تا وقتی که جابه‌جا شود، بُر بخورد یا برگردد.
        book-first-phase: هر دور با این آغاز می‌شود.
        book-later-phase: یکی از مرحله‌های بعدی دور.
        book-clockwise: بازی ساعت‌گرد می‌چرخد.
        book-counter-clockwise: بازی پادساعت‌گرد می‌چرخد.
        book-only-during: فقط هنگام {phases}.
        book-optional: بازی برای این صبر نمی‌کند.
        book-all-must: هر کس که بتواند باید این کار را بکند.
        book-all-must-choose: "هر کس که بتواند باید یکی از این حرکت‌ها را انجام دهد: {moves}."
        book-secret-move: دیگران انتخاب شما را نمی‌بینند.
        book-must-answer: "کسانی که از آن‌ها پرسیده می‌شود باید پاسخ دهند: {answers}."
        book-answer: این پاسخ را بدهید.
        book-race: این مسابقهٔ سرعت است و کاری نکردن «{move}» به حساب می‌آید.
        book-secret-answers: پاسخ‌ها تا وقتی همه پاسخ نداده‌اند پنهان می‌ماند.
        book-if-able: هر کس پاسخی نداشته باشد کنار می‌ماند.
        book-next-round-but: "فقط کارت‌های این‌ها سر جایشان می‌ماند: {zones}."
        book-next-round: اگر دوری بازی را تمام نکند، کارت‌ها جمع می‌شود و دور تازه‌ای چیده می‌شود.
        book-shown-as: با نام «{label}» نشان داده می‌شود.
        book-event: لحظه‌ای که قانون‌های دیگر به آن اشاره می‌کنند.
        book-here: (در اینجا {settings}.)
        book-setting: "{option}: {value}"
        book-other-values: می‌تواند {values} هم باشد.
        book-if-on: "اگر روشن بود: {says}"
        book-decks: دسته‌ها
        book-in-decks: در دسته‌ها
        book-take-a-deck: هر بازیکن یکی از این‌ها را برمی‌دارد. دو نفر می‌توانند یک دسته را انتخاب کنند.
        book-own-back: پشت آن با بقیه فرق دارد.
        book-two-faces: کارت‌ها دو رو دارند و هر دو رو در پایین شمرده شده است. هر کس کارتی را از پشت ببیند، روی دیگرش را می‌بیند.
        book-holds-others: کارت‌هایی که در دستهٔ کسی نیستند از اینجا شروع می‌کنند.
        book-holds-own-deck: دستهٔ شما از اینجا شروع می‌کند.
        or: یا
        prompt-turn: نوبت شماست! {task}
        prompt-only: "تنها حرکت ممکن: {move}."
        prompt-moves: "{moves}."
        prompt-any-move: یک حرکت انتخاب کنید.
        prompt-may: "اکنون می‌توانید: {moves}."
        prompt-out-of-turn: "خارج از نوبت می‌توانید: {moves}!"
        prompt-card: برای {move} یک کارت انتخاب کنید.
        prompt-cards: برای {move} {count} کارت بردارید.
        prompt-cards-between: برای {move} {fewest} تا {count} کارت بردارید.
        prompt-several: "{move}: کارت‌ها را بردارید."
        prompt-player: "{move}: یک بازیکن انتخاب کنید."
        prompt-place: "{move}: یک جا انتخاب کنید."
        prompt-flag: "{move}: {thing}؟"
        prompt-number: "{move}: یک عدد انتخاب کنید."
        prompt-value: "{move}: {thing} را انتخاب کنید."
        prompt-then: "اکنون {thing} را انتخاب کنید."
        prompt-the: "{thing}"
        prompt-either: "انتخاب کنید: {moves}."
        prompt-choose: "{thing} را انتخاب کنید"
        prompt-between: "{fewest} تا {count} کارت"
        prompt-enough: چیز دیگری برای برداشتن نیست. حالا {move}.
        race-then: "سپس {players}."
        game-lost: بازی را باختید.
        quoted: «{text}»
        loses-for: "{player} برای {reason} {points} امتیاز از دست داد (در مجموع {score})."
        scores-for: "{player} برای {reason} {points} امتیاز گرفت (در مجموع {score})."
        skips: "{player} چیزی انتخاب نکرد."
        chooses: "{player} {choice} را انتخاب کرد."
        went-up: "{name} {amount} تا بالا رفت."
        went-down: "{name} {amount} تا پایین آمد."
        went-up-for: "{name} برای {reason} {amount} تا بالا رفت."
        went-down-for: "{name} برای {reason} {amount} تا پایین آمد."
        rolled: "{name} {face} آمد."
        flipped: "در {zone} برگردانده شد: {cards}."
        too-late: دیر شد.
        round: دور {round}
        waiting: در انتظار {players}…
        one-moment: یک لحظه…
        quick: زود باشید!
        stopped: بازی متوقف شده است.
        ends-game: "{move}؟ با این کار بازی تمام می‌شود."
        hint: "این را امتحان کنید: {move}"
        no-hint: بهتر است از این فرصت بگذرید.
        taken-back: آخرین حرکت شما پس گرفته شد.
        not-held: "این کارت را ندارید: {card}."
        which-card: این می‌تواند {cards} باشد.
        page-others: بازیکنان دیگر
        page-middle: وسط میز
        page-news: آنچه گذشت
        page-your-cards: کارت‌های شما
        page-moves: حرکت‌ها
        page-you: شما
        page-bot: ربات
        page-away: غایب
        page-partner: یار
        page-team: تیم {number}
        page-points: "{count} امتیاز"
        page-to-move: نوبت اوست
        page-clockwise: بازی ساعت‌گرد می‌چرخد
        page-counter-clockwise: بازی پادساعت‌گرد می‌چرخد
        page-labelled: "{label}: {value}"
        page-cards: "{count} کارت"
        page-on-top: "کارت رویی: {cards}"
        page-face-down: کارت {number}، به پشت
        page-playable: "{card}، قابل بازی"
        page-call: "{move}!"
        page-old-browser: این مرورگر برای میز بازی خیلی قدیمی است. لطفاً آن را به‌روز کنید.
        page-what-with: "{card}: انتخاب کنید چه کار کنید."
        page-more-to-choose: "{move}…"
        page-confirm: "{move} ({count})"
        page-cancel: لغو
        page-less: کمتر
        page-more: بیشتر
        page-look: دیدن کارت‌ها
        page-nothing-to-see: همهٔ کارت‌ها به پشت‌اند.
        page-space: فاصله
        page-close: بستن
        page-hint: راهنمایی
        page-undo: پس گرفتن حرکتم
        page-sort: "مرتب کردن دستم به شکلی دیگر"
        page-sorted: "بر اساس {attribute} مرتب شد."
        page-not-on-offer: "الان نمی‌توان این را انتخاب کرد."
        page-fits-nowhere: "این کارت هیچ‌جا نمی‌نشیند. {reason}"
        page-number: "{label} {number}"
        page-with-numbers: "{card} ({numbers})"
        page-go-on: ادامه
        page-see-table: دیدن میز
        page-see-sheet: دیدن نتیجه
        page-this-round: این دور
        page-total: مجموع
        page-winner: برنده
        page-stopped: بازی متوقف شده است.
        page-new: تازه
        page-now: "{label} اکنون {number}"
        page-tap-again: "{card}: برای {move} دوباره بزنید."
        page-grouped: دسته‌بندی شد.
        page-sound: صداها
        page-sound-on: صداها روشن است.
        page-sound-off: صداها خاموش است.
        lobby-welcome: بیایید کارت بازی کنیم
        lobby-language: زبان
        lobby-ask-for-link: پیوند میز را از میزبان بگیرید یا کد او را اسکن کنید.
        lobby-expired: پیوند شما منقضی شده، چون سرور دوباره راه‌اندازی شده است. سرور هنگام شروع، پیوندهای تازه را نشان داد.
        lobby-no-tables: در انتظار میزبان تا میزی باز کند…
        lobby-tables: میزها
        lobby-table-number: میز {count}
        lobby-table-name: نام میز (اختیاری)
        lobby-go-on-with: ادامهٔ {game}
        lobby-close-table: برداشتن {table} از فهرست
        lobby-all-tables: همهٔ میزها
        lobby-invite-all: یک کد برای همهٔ میزها
        lobby-back-to: بازگشت به {game}
        lobby-join-table: پیوستن به {game}
        lobby-watch-table: تماشای {game}
        lobby-fetching: در حال دریافت بازی‌ها…
        lobby-party-comes: بازی بعدی را برای {players} انتخاب کنید.
        lobby-no-seat-for: برای {players} صندلی نمی‌ماند و فقط می‌توان تماشا کرد.
        lobby-for-children: برای بچه‌ها کودکان کودکانه خانواده آسان
        lobby-search: جست‌وجوی بازی
        lobby-family: نوع
        lobby-age: کم‌سن‌ترین
        lobby-any: همه
        lobby-years: "{count} سال"
        lobby-from-age: "{count} سال به بالا"
        lobby-player-count: "{count} بازیکن"
        lobby-player-range: "{least} تا {count} بازیکن"
        lobby-found: "{count} بازی"
        lobby-none-found: هیچ بازی‌ای با همهٔ این‌ها جور نیست.
        lobby-all-games: همهٔ بازی‌ها
        lobby-own-games: بازی‌های خودتان
        lobby-upload: پرونده‌های قانون خودتان را اضافه کنید
        lobby-uploaded-rule: یک قانون خانگی برای {game}
        lobby-uploaded-game: بازی {game}
        lobby-drop-file: حذف {file}
        lobby-your-name: نام شما
        lobby-seats: صندلی‌ها
        lobby-bots: ربات‌ها
        lobby-bots-easy: آسان
        lobby-bots-normal: معمولی
        lobby-bots-hard: سخت
        lobby-bots-random: تصادفی
        lobby-speed: سرعت
        lobby-speed-usual: معمولی
        lobby-speed-gentle: آرام، برای کودکان
        lobby-speed-slow: خیلی آهسته، برای صفحه‌خوان
        lobby-only-watch: فقط تماشا می‌کنم
        lobby-only-watch-means: این صفحه میز را به همه نشان می‌دهد، بدون دست هیچ‌کس.
        lobby-house-rules: قانون‌های خانگی
        lobby-options: گزینه‌ها
        lobby-open: باز کردن میز
        lobby-join: پیوستن
        lobby-deal: پخش کارت‌ها
        lobby-host-deals: وقتی همه برسند، میزبان کارت‌ها را پخش می‌کند.
        lobby-host-away: میزبان نیست. اگر برنگردد، یکی از شما می‌تواند پخش کند.
        lobby-removed: میزبان شما را از صندلی‌تان بلند کرده است.
        lobby-free-seat: یک دوست، وگرنه ربات
        lobby-you: شما
        lobby-this-device: این دستگاه
        lobby-host: میزبان
        lobby-bot: ربات
        lobby-away: غایب
        lobby-for-seat: "{action}: {seat}"
        lobby-seat-number: صندلی {count}
        lobby-sit-here: اینجا بنشینید
        lobby-take-over: جایش را بگیرید
        lobby-this-is-me: این منم
        lobby-bring-here: بازی روی این دستگاه
        lobby-see-cards: دستگاه را رد کنید
        lobby-remove: حذف
        lobby-rename: تغییر نام
        lobby-leave: ترک میز
        lobby-to-bot: ربات بازی کند
        lobby-return: خودم ادامه می‌دهم
        lobby-add-player: افزودن بازیکن روی این دستگاه
        lobby-their-name: نام او
        lobby-new-name: نام تازه
        lobby-ok: باشه
        lobby-cancel: لغو
        lobby-invite: دعوت از دوستان
        lobby-code: پیوند به شکل کد QR
        lobby-not-shared: فقط همین رایانه به میز دسترسی دارد. برای گوشی‌ها، سرور را با {flag} اجرا کنید.
        lobby-copy: کپی پیوند
        lobby-copied: پیوند کپی شد.
        lobby-not-copied: برای کپی، پیوند را انتخاب کنید.
        lobby-watching: شما تماشاگر هستید.
        lobby-take-a-seat: بنشینید
        lobby-bot-for-you: یک ربات به جای شما بازی می‌کند.
        lobby-is-away: "{player} نیست."
        lobby-is-slow: "{player} خیلی طول می‌دهد."
        lobby-claimed: کسی روی دستگاهی دیگر می‌خواهد به جای {player} بازی کند.
        lobby-claimed-by: "{other} می‌خواهد به جای {player} هم بازی کند و هر دو دست را خواهد دید."
        lobby-claiming-of: در انتظار اجازهٔ {others} تا به جای {player} بازی کنید.
        lobby-let-in: اجازه می‌دهم
        lobby-keep-out: نه
        lobby-claiming: بازیکنی دیگر، یا میزبانی که فقط تماشا می‌کند، باید اجازه دهد به جای {player} بازی کنید.
        lobby-seat-lost: وقتی نبودید، دستگاهی دیگر به جای {player} وارد شد.
        lobby-take-back: پس گرفتن صندلی‌ام
        lobby-be-host: میزبان شوید
        lobby-has-come: "{player} به جای ربات {bot} نشست."
        lobby-has-left: "{player} رفت. ربات {bot} بازی را ادامه می‌دهد."
        lobby-has-moved: "{player} اکنون روی دستگاهی دیگر بازی می‌کند."
        lobby-now-shares: "{player} اکنون روی دستگاه {other} بازی می‌کند."
        lobby-already-seated: آیا یکی از این‌ها شما هستید، روی دستگاهی دیگر؟
        lobby-pass-to: بدهید به {player}
        lobby-pass-device: این دستگاه را به {player} بدهید
        lobby-show-cards: "من {player} هستم: کارت‌هایم را نشان بده"
        lobby-menu: دربارهٔ بازی
        lobby-players: بازیکنان
        lobby-events: رویدادها
        lobby-rules: قانون‌ها
        lobby-read-rules: خواندن قانون‌ها
        lobby-print: چاپ کارت‌ها
        lobby-redeal: شروع دوباره
        lobby-end: پایان دادن به بازی
        lobby-end-means: این کار بازی را برای همه تمام می‌کند.
        lobby-another-means: این بازی تمام نشده است. نگه داشته می‌شود و از صفحهٔ اول می‌توان همه را به آن برگرداند.
        lobby-again: بازی دوباره
        lobby-another-game: بازی دیگر
        lobby-host-deals-again: میزبان می‌تواند دوباره پخش کند.
        lobby-front-page: به صفحهٔ اول
        lobby-finding: در حال یافتن میز…
        lobby-try-again: تلاش دوباره
        lobby-link-down: ارتباط قطع است. در حال تلاش دوباره…
        lobby-lost: ارتباط قطع است، پس شاید آن نرسیده باشد.
        published-play: بازی
        published-studio: باز کردن در کارگاه
        published-all-games: همهٔ بازی‌ها
        published-fetching: در حال دریافت موتور بازی…
        published-starting: در حال آماده‌سازی. تا آن وقت، قانون‌ها را بخوانید.
        published-ready: با ربات‌ها بازی کنید، یا این دستگاه را دست‌به‌دست کنید.
        published-no-network: موتور بازی از {host} دریافت نشد. به اینترنت وصل هستید؟
        published-failed: این مرورگر نتوانست بازی را اجرا کند. مرورگر تازه‌تری را امتحان کنید.
        published-unkept: این مرورگر چیزی را نگه نمی‌دارد، پس با بارگذاری دوباره بازی تمام می‌شود.
        published-player: بازیکن
        published-shared: در حال باز کردن بازی…
        lobby-unreachable: سرور در دسترس نیست. آیا هنوز روشن است؟
        lobby-unsaved: سرور نمی‌تواند این بازی را ذخیره کند.
        lobby-not-understood: سرور آن را نفهمید.
        lobby-host-only: فقط میزبان می‌تواند این کار را بکند.
        lobby-not-playing: شما اکنون در بازی نیستید.
        lobby-begun: بازی شروع شده است.
        lobby-not-over: بازی تمام نشده است.
        lobby-bad-name: نام باید ۱ تا {most} نویسه داشته باشد و عدد نباشد.
        lobby-name-taken: کسی اینجا همین نام را دارد. نام دیگری انتخاب کنید.
        lobby-seat-taken: آن صندلی پر است.
        lobby-seats-taken: همهٔ صندلی‌ها پر است. می‌توانید تماشا کنید.
        lobby-seated-already: شما در این بازی صندلی دارید.
        lobby-not-yours: آن صندلی مال شما نیست.
        lobby-too-few-seats: هر کس که اینجا نشسته صندلی لازم دارد.
        lobby-alone-only: راهنمایی و پس گرفتن حرکت فقط برای بازی تک‌نفره با ربات‌هاست.
        lobby-nothing-to-hint: الان حرکتی ندارید.
        lobby-nothing-to-undo: حرکتی برای پس گرفتن ندارید.
        lobby-claim-refused: به شما اجازهٔ نشستن روی آن صندلی داده نشد.
        lobby-other-screen: صندلی شما روی صفحهٔ دیگری باز است.
        lobby-crowded: تماشاگران این میز بیش از حد زیادند.
        lobby-failed: سرور نتوانست آن کار را انجام دهد.
        lobby-own-fault: سرور دچار خطای داخلی شد. بازی ذخیره شده است.
        lobby-hosts-open-tables: فقط میزبان می‌تواند میز باز کند. سرور هنگام شروع، پیوند میزبان را نشان داد.
        lobby-no-such-table: چنین میزی وجود ندارد. پیوند را از میزبان بگیرید.
        lobby-damaged-table: ذخیرهٔ این میز اینجا باز نمی‌شود. اجرای «cardrules replay» روی آن توضیح بیشتری می‌دهد.
        lobby-too-many-tables: این سرور {most} میز باز دارد که سقف آن است. بعداً دوباره امتحان کنید.
        lobby-too-many-messages: این صفحه بیش از حد پیام فرستاد. برای ادامه آن را دوباره بارگذاری کنید.
        lobby-too-large: هر درخواست حداکثر {most} بایت است.
        lobby-too-many-files: حداکثر {most} پرونده بفرستید.
        lobby-clash: قانون‌های خانگی «{first}» و «{second}» را نمی‌توان با هم به کار برد.
        lobby-not-rules: نام پروندهٔ قانون به .yaml یا .yml ختم می‌شود و نام فهرست کارت‌ها به .csv.
        lobby-torn-file: یک پرونده کامل نرسید. دوباره آن را انتخاب کنید.
        lobby-not-on-offer: از میان بازی‌های موجود انتخاب کنید. پرونده‌های به‌هم‌وابستهٔ خودتان باید همگی بارگذاری شوند.
        lobby-bad-request: سرور «{part}» را در آن درخواست نفهمید.
        lobby-deck-of: "دسته: {seat}"
        lobby-deck-by-lot: هر دسته‌ای، با قرعه
        terminal-title-with: "{title} با {overlays}"
        terminal-clockwise: ساعت‌گرد
        terminal-counter-clockwise: پادساعت‌گرد
        terminal-now: "اکنون: {facts}."
        terminal-you: (شما)
        terminal-your: "{zone} شما"
        terminal-score: امتیاز {score}
        terminal-team: تیم {number}
        terminal-table: میز
        terminal-no-cards: بدون کارت
        terminal-on-top: کارت رویی {card}
        terminal-ending: با {cards} در آخر
        terminal-face-down: "{count} تا به پشت"
        terminal-too-small: "پنجره خیلی کوچک است: برای دیدن همهٔ میز # را بزنید"
        terminal-totals: مجموع‌ها
        terminal-what-with: "{card}: انتخاب کنید چه کار کنید."
        terminal-done: تمام
        terminal-picked: برداشته‌شده
        terminal-pick: برداشتن {card}
        terminal-unpick: پس گذاشتن {card}
        terminal-range: "{least} تا {most}"
        terminal-keep-still: برای {move} کاری نکنید یا Enter را بزنید
        terminal-who: چه کسی صفحه‌کلید را می‌خواهد؟
        terminal-only-look: اکنون فقط {player} نگاه کند.
        terminal-look-first: اول نگاهی بیندازید.
        terminal-clock-stopped: ساعت ایستاده است.
        terminal-refusal: "{reason} (قانون: {rule})"
        terminal-bad-number: عددی از ۱ تا {count} انتخاب کنید یا حرکتی بنویسید.
        terminal-bad-amount: "یکی از این عددها را انتخاب کنید: {numbers}."
        terminal-no-such-card: هیچ کارتی چنین نامی ندارد.
        terminal-cannot-pick: آن کارت با کارت‌هایی که برداشته‌اید جور نیست.
        terminal-pick-more: اول کارت‌های بیشتری بردارید.
        terminal-bad-name: "یکی از این نام‌ها را انتخاب کنید: {players}."
        terminal-needs-choice: «{move}» یک انتخاب لازم دارد.
        terminal-ask-first: اول + را بزنید.
        terminal-key-choose: انتخاب
        terminal-key-another: انتخاب دیگر
        terminal-key-back: بازگشت
        terminal-key-go-on: ادامه
        terminal-key-next-round: دور بعد
        terminal-key-leave: ترک میز
        terminal-key-show: نمایش کارت‌های {player}
        terminal-key-hide: پنهان کردن کارت‌هایم و ادامه
        terminal-key-more: بیشتر
        terminal-key-up: بالا
        terminal-key-take-back: پس گرفتن
        terminal-key-out-of-turn: خارج از نوبت
        terminal-key-my-cards: کارت‌های من
        terminal-key-stop: توقف
        terminal-space: فاصله
        terminal-type-help: کمک
        terminal-type-rules: قوانین
        terminal-type-story: ماجرا
        terminal-type-look: نگاه
        terminal-type-table: میز
        terminal-type-back: بازگشت
        terminal-type-hint: راهنمایی
        terminal-type-undo: واگرد
        terminal-type-quit: خروج
        terminal-page-help: کمک
        terminal-page-rules: قانون‌ها
        terminal-page-story: ماجرا تا اینجا
        terminal-page-cards: کارت‌ها
        terminal-help-arrows: از میان کارت‌ها و حرکت‌های شماره‌دار انتخاب کنید.
        terminal-help-up-down: میان کارت‌ها و حرکت‌های دیگرتان جابه‌جا شوید.
        terminal-help-number: یا شماره را بنویسید.
        terminal-help-enter: حرکت را انجام دهید. اگر چند کارت بخواهد، یکی را بردارید یا پس بگذارید.
        terminal-help-back: یک گام به عقب بروید.
        terminal-help-words: یا حرکت را با کلمه بنویسید. اگر رد شود، گفته می‌شود کدام قانون آن را رد کرده است.
        terminal-help-at-once: "{move}، بی‌درنگ و بدون Enter."
        terminal-help-guest: برای دیدن کارت‌هایتان یا حرکت خارج از نوبت، ساعت را نگه دارید.
        terminal-help-hint: پیشنهاد یک حرکت.
        terminal-help-undo: آخرین حرکتتان را پس بگیرید.
        terminal-help-look: یک کارت را با عددها و متنش ببینید.
        terminal-help-table: همهٔ میز به صورت متن.
        terminal-help-rules: قانون‌ها.
        terminal-help-story: همهٔ آنچه گذشته است.
        terminal-help-quit: فعلاً دست بکشید. همهٔ حرکت‌ها ذخیره می‌شود.
        terminal-plain-welcome: شما {players} هستید. شماره یا حرکتی بنویسید؛ برای اطلاعات بیشتر بنویسید {help}.
        terminal-plain-help: "شمارهٔ حرکت یا خود حرکت را بنویسید و Enter را بزنید. این‌ها را هم می‌توانید بنویسید:"
        terminal-plain-look: نمایش دوبارهٔ میز و حرکت‌های شما. با نام یک کارت پس از آن، همان کارت.
        terminal-plain-default: Enter تنها یعنی {move}.
        terminal-plain-several: شماره‌هایشان را در یک خط بنویسید. یک شمارهٔ تنها کارتی را برمی‌دارد یا پس می‌گذارد.
        terminal-plain-amount: "یکی از این عددها را بنویسید: {numbers}."
        terminal-plain-back: یا بنویسید {back}.
        terminal-plain-may: "{player}، اکنون می‌توانید حرکت کنید. برای ادامه بدون حرکت، Enter را بزنید."
        terminal-plain-may-not: "{player}، اکنون حرکتی ندارید. برای ادامه Enter را بزنید."
        terminal-plain-out-of-turn: برای حرکت خارج از نوبت، نامتان را بنویسید. برای ادامه Enter را بزنید.
        terminal-plain-enter: Enter را بزنید.
        terminal-plain-hide: برای پنهان کردن کارت‌هایتان Enter را بزنید.
        terminal-plain-refused: "رد شد: {reason}"
        terminal-plain-warning: "هشدار: {reason}"
        terminal-cut-off: "بازی قطع شد: پس از {count} حرکت هنوز تمام نشده بود."
        terminal-saved: "بازی ذخیره شد. برای ادامه: {command}"
        terminal-see-again: "برای دیدن دوبارهٔ بازی: {command}"
        terminal-unsaved: آخرین حرکت‌ها ذخیره نشده است. {reason}
        terminal-copied: نمی‌توان در آن ذخیره نوشت، پس بازی در یک نسخهٔ کپی ادامه می‌یابد.
        terminal-opening: "در حال باز کردن بازی ذخیره‌شده: حرکت {done} از {count}. Ctrl-C متوقف می‌کند."
        terminal-not-opened: متوقف شد. بازی ذخیره‌شده دست‌نخورده است.
        terminal-replay: "{title}: {count} حرکت، از دید {viewer}."
        terminal-onlooker: یک تماشاگر
        terminal-not-over: بازی هنوز تمام نشده است.
        terminal-back-shows: پشتش {card}
        terminal-new: تازه
        terminal-changed: تغییر کرده
        terminal-which-deck: "{player}، کدام دسته؟ شماره‌اش را بنویسید، یا برای قرعه‌کشی کلید ورود را بزنید."
      texts:
        Betting: شرط‌بندی
        Collecting: جمع کردن
        Co-operative: همکاری
        Deck-building: ساختن دسته
        Fishing: برداشتن از زمین
        Melding: جور کردن
        Memory: حافظه
        Patience: فال ورق
        Shedding: خالی کردن دست
        Showdown: رو کردن دست
        Slapping: سرعت عمل
        Trick-taking: دست‌گیری
        Other games: بازی‌های دیگر
        Bluffing: بلوف
        Drafting: انتخاب و رد کردن
        Duelling: دوئل
        Racing: مسابقه
