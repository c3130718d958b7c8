format: 1
part: The words that all games share, in Scottish Gaelic. Model-translated.
theme:
  languages:
    gd:
      name: Gàidhlig
      plurals: {one: [1, 11], two: [2, 12], few: [3..10, 13..19]}
      words:
        and: agus
        a-card: cairt
        some-cards: {one: "{count} chairt", two: "{count} chairt", few: "{count} cairtean", other: "{count} cairt"}
        not-your-turn: Chan e do chothrom-sa a th’ ann.
