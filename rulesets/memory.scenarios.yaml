format: 1
scenarios-for: memory
scenarios:
  all the cards are laid out face down:
    deal: true
    steps:
      - expect: count(grid with face-down) is 24 and count(grid(24)) is 1
  a miss stays in sight until the next flip, which may be of one of its cards:
    cards: {grid(1): [KH], grid(2): [KS], grid(3): [KD], grid(4): [KC]}
    steps:
      - Ana: flip grid/1
      - {Ana: flip grid/1, refused-by: another-card}
      - Ana: flip grid/2
      - expect: Ben has turn and showing is [KH, KS]
      - Ben: flip grid/1
      - expect: showing is [KH]
      - expect: Ana cannot see KD
      - Ben: flip grid/3
      - expect: Ben has turn and Ben's score is 1 and grid(1) is empty
      - Ben: flip grid/2
      - Ben: flip grid/4
      - expect-winners: [Ben]
