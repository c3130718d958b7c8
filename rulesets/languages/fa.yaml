format: 1
part: The words that all games share, in Persian. Model-translated.
theme:
  languages:
    fa:
      name: فارسی
      direction: right-to-left
      digits: ۰۱۲۳۴۵۶۷۸۹
      plurals: {one: 0..1}
      words:
        and: و
        comma: ،
        a-card: یک کارت
        some-cards: "{count} کارت"
        not-your-turn: نوبت شما نیست.
