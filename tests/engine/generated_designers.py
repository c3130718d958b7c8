"""Random rule files whose effects wait, whose cards give and listen, and which have decks, dice and two faces."""

from random import Random
from textwrap import indent

FRAME = """\
format: 1
players: {{min: 2, max: 3}}
cards:
{cards}
{decks}zones:
  stock: {{visible: nobody, starts-with: deck}}
  heap: {{visible: top}}
  pile: {{each: player, visible: nobody{own}}}
  hand: {{each: player, visible: owner}}
  field: {{each: player, visible: everyone, in-play: true}}
variables:
  die: {{roll: 1..6, each: 1..2}}
  sky: {{roll: [sun, sun, rain], each: player, visible: owner}}
  life: {{start: 9, each: player}}
  tired: {{each: card, start: false, lasts: zone}}
terms:
  reach(player): 1
events:
  alarm(card, player): Something has happened.
questions:
  vote(stake as number): {{answers: [agree, object]}}
steps:
  helper(player, card):
    do: |
{helper}
setup:
  deal: |
    shuffle stock
    for each p in players:
      shuffle p's pile
      move 3 from stock to p's hand
      move 1 from stock to p's field
    let player be first(players)
    let card be top(player's field)
{setup}
moves:
  play:
    choose: {{card: player's hand}}
    do: |
      move card to player's field
{play}
      end turn
  rest:
    do: |
      add 1 to player's score
      end round if player's score mod 3 is 0
      end turn
  agree: {{do: add stake to player's life}}
  object:
    do: |
      let card be top(player's field)
{object}
      add stake + count(answered(agree)) to player's life for "courage"
triggers:
  refill:
    when: stock runs out
    do: |
      current-player may "Refill": move heap to stock
  morning:
    when: {moment}
    do: |
      let card be top(player's field)
{morning}
scoring:
  tally: |
    let player be current-player
    let card be top(player's field)
{tally}
endings: {{late: {{if: round > 1, winners: players with highest life}}}}
theme: {{variables: {{reach: reach, life: life}}}}
"""
KINDS = ("imp", "ogre", "elf", "owl")
PLAIN = (
    "roll die",
    "roll player's sky",
    "add die(1) + count(answered(object)) to player's life",
    "add card's attack + player's reach to player's score for \"{{player}}'s strength\"",
    "add sum(player's field's worth) to player's life",
    "add 2 to card's attack until turn ends",
    "subtract 1 from players' field's health",
    "set card's attack to 4",
    "set card's health to printed(card's health)",
    "set card's tired to true",
    "move 1 from player's pile to player's hand",
    "move 2 from stock to player's hand",
    "move top(player's field) to heap",
    "move card to stock at die(2) - 2",
    "move 1 from heap to player's pile at 1",
    "swap player's field with player's hand",
    "pick c{n} at random from next(player)'s hand\nmove c{n} to player's hand",
    "pick p{n} at random from players\nadd 1 to p{n}'s life",
    "choose c{n} from players' field\nsubtract 2 from c{n}'s health",
    'choose c{n} from next(player)\'s hand asking "Take which, {{player}}?"\nmove c{n} to heap',
    "may choose 1..2 c{n} from player's hand\nmove c{n} to heap",
    "next(player) chooses 2 c{n} from next(player)'s hand\nmove c{n} to player's hand",
    "choose c{n} from player's hand with imp\nmove c{n} to player's field",
    "choose k{n} from numbers(1, 3) secretly\nmove card to stock at k{n}",
    "end round if player's life > 14",
)
CALLING = ("helper(player, card)", "announce alarm(card, player)")
ASKING = ("ask others(player) to vote(die(1)) and wait", "ask player to vote(2)")
NESTING = (
    "if die(1) > 2:\n{}\nelse:\n{}",
    "repeat 2 times:\n{}",
    "for each card in player's field:\n{}",
    "for each player in others(player):\n{}",
    "let n{n} be 0\nwhile n{n} < 2:\n  add 1 to n{n}\n{}\n  add n{n} to player's life",
    'either:\n  choose card from next(player)\'s field\n{}\nor:\n  choose player from players\n{}\nor "Wait":\n{}',
    'next(player) chooses "This":\n{}\nor "That":\n{}',
    'may "Go on":\n{}',
)
MOMENTS = ("a card enters field", "a card leaves field", "a card enters heap from field", "alarm", "after play")
GIFTS = (
    "{attack: 1, to: your field without this}",
    "attack this's health to others(you)'s field",
    "+2 reach to you",
    "attack printed(this's attack) to players' hand without imp",
    "[{attack: -1, to: players' field}, {reach: count(your hand), to: players}]",
)


def designers_rule_file(seed, is_plain=False):
    """A plain one has one deck, of cards with one face."""
    random = Random(seed)
    has_faces, has_decks, serial = random.random() < 0.3, random.random() < 0.4, iter(range(1000))
    has_faces, has_decks = has_faces and not is_plain, has_decks and not is_plain

    def lines(margin, more=(), depth=2, plain=PLAIN + ("flip player's field", "flip card") * has_faces):
        found = []
        for _ in range(random.randint(1, 2)):
            form = random.choice(NESTING if depth and random.random() < 0.4 else plain + more * 3)
            found.append(
                form.format(*(lines(2, more, depth - 1, plain) for _ in range(form.count("{}"))), n=next(serial))
            )
        return indent("\n".join(found), " " * margin)

    def card(name):
        text = f"  {name}:\n    copies: 4\n    has: {{attack: {random.randint(1, 3)}, health: 3}}\n"
        if name == "imp" or random.random() < 0.4:
            text += f"    terms: {{worth: {random.choice(['2', 'count(your field)', 'this’s attack'])}}}\n"
        if random.random() < 0.5:
            text += f"    gives: {random.choice(GIFTS)}\n"
        if random.random() < 0.3:
            text += "    require: count(your field) < 3\n"
        if random.random() < 0.7:
            when = random.choice([*MOMENTS, "this enters field", "this leaves field"])
            body = lines(10, depth=1, plain=tuple(line for line in PLAIN if "field" not in line.partition("move")[2]))
            text += f"    triggers:\n      own:\n        when: {when}\n        if: your life > 5\n        do: |\n"
            text += indent("subtract 2 from your life\nlet player be you\nlet card be this\n", " " * 10) + f"{body}\n"
        return text

    extras = (
        "decks: {sly: {imp: 2, elf: 1}, big: {ogre: 3}}\n" * has_decks
        + "faces: {imp: owl, elf: [owl, ogre]}\n" * has_faces
    )
    return FRAME.format(
        cards="".join(map(card, KINDS)),
        decks=extras if has_decks else extras.replace("[owl, ogre]", "[owl, ogre, owl, owl]"),
        own=", starts-with: player's deck" * has_decks,
        helper=lines(6, ASKING),
        setup=lines(4, depth=1, plain=PLAIN[:-1]),
        play=lines(6, CALLING + ASKING),
        object=lines(6, ASKING[:1], depth=1),
        moment=random.choice(["turn starts", "turn ends", "cards enter hand"]),
        morning=lines(6, depth=1, plain=tuple(line for line in PLAIN if "hand" not in line)),
        tally=lines(4, depth=1, plain=PLAIN[:-1]),
    )
