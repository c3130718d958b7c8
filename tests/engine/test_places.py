"""A card that is chosen by its place is the card that the move's text names."""

import pytest

SPOTS = """
    format: 1
    players: 3
    include: standard-deck
    zones:
      stock: {visible: nobody, starts-with: deck}
      spot: {each: [player, 1..3], visible: nobody}
    setup:
      deal: |
        for each p in players:
          for each n in numbers(1, 3): move EXTRA from stock to p's spot(n)
    moves:
      flip:
        choose: {card: {from: player's spot, unseen: true COUNT}}
        do: end turn
    endings: {never: {if: stock is empty, winners: players}}
    """


@pytest.mark.parametrize("count", ["", ", count: 2"])
@pytest.mark.parametrize("depth", ["1", "2", "1 + n mod 2"])
def test_a_place_is_not_taken_for_the_short_form_of_another(load_text, depth, count):
    game = load_text(SPOTS.replace("EXTRA", f"({depth})").replace(" COUNT", count)).new_game(3, seed=1)
    for seat in range(3):
        texts = [str(move) for move in game.moves(seat)]
        unlisted = game.rewound(seat)
        assert [unlisted.legal(seat, text) for text in texts] == texts
        game.play(seat, texts[0])
