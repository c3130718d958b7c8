format: 1
extends: uno
title: Uno Sorting
about: Be rid of your rubbish by sorting it into paper, plastic, glass and food. For children of 6 and up.
goal: "Sort all your rubbish; call Uno at the last.{if target: First to {target} wins.}"
age: 6

theme:
  values:
    blue: {name: paper, symbol: 📄}
    yellow: {name: plastic, symbol: 🧴}
    green: {name: glass, symbol: 🍾}
    red: {name: food, symbol: 🍎}
    number: rubbish
    action: bin
    black: recycling
    skip: full
    reverse: turnaround
    draw2: spilt
  groups:
    action: {name: "{rank} {colour} bin", picture: 🚮}
  cards:
    blue-0: {name: newspaper, picture: 📰}
    blue-1: {name: envelope, picture: 📩}
    blue-2: {name: cardboard box, picture: 📦}
    blue-3: {name: comic, picture: uno-sorting/comic.svg}
    blue-4: {name: exercise book, picture: 📓}
    blue-5: {name: paper bag, picture: uno-sorting/paper-bag.svg}
    blue-6: {name: cardboard tube, picture: uno-sorting/cardboard-tube.svg}
    blue-7: {name: old calendar, picture: 📅}
    blue-8: {name: ticket, picture: 🎫}
    blue-9: {name: shopping list, picture: 📝}
    yellow-0: {name: water bottle, picture: uno-sorting/water-bottle.svg}
    yellow-1: {name: yoghurt pot, picture: uno-sorting/yoghurt-pot.svg}
    yellow-2: {name: shampoo bottle, picture: uno-sorting/shampoo-bottle.svg}
    yellow-3: {name: drinking cup, picture: uno-sorting/drinking-cup.svg}
    yellow-4: {name: butter tub, picture: uno-sorting/butter-tub.svg}
    yellow-5: {name: fruit punnet, picture: uno-sorting/fruit-punnet.svg}
    yellow-6: {name: milk jug, picture: uno-sorting/milk-jug.svg}
    yellow-7: {name: ketchup bottle, picture: uno-sorting/ketchup-bottle.svg}
    yellow-8: {name: soap bottle, picture: uno-sorting/soap-bottle.svg}
    yellow-9: {name: ice-cream tub, picture: uno-sorting/ice-cream-tub.svg}
    green-0: {name: jam jar, picture: uno-sorting/jam-jar.svg}
    green-1: {name: juice bottle, picture: uno-sorting/juice-bottle.svg}
    green-2: {name: honey jar, picture: uno-sorting/honey-jar.svg}
    green-3: {name: oil bottle, picture: uno-sorting/oil-bottle.svg}
    green-4: {name: pickle jar, picture: uno-sorting/pickle-jar.svg}
    green-5: {name: sauce jar, picture: uno-sorting/sauce-jar.svg}
    green-6: {name: baby-food jar, picture: uno-sorting/baby-food-jar.svg}
    green-7: {name: vinegar bottle, picture: uno-sorting/vinegar-bottle.svg}
    green-8: {name: spice jar, picture: uno-sorting/spice-jar.svg}
    green-9: {name: lemonade bottle, picture: uno-sorting/lemonade-bottle.svg}
    red-0: {name: apple core, picture: uno-sorting/apple-core.svg}
    red-1: {name: banana skin, picture: uno-sorting/banana-skin.svg}
    red-2: {name: eggshell, picture: uno-sorting/eggshell.svg}
    red-3: {name: tea leaves, picture: uno-sorting/tea-leaves.svg}
    red-4: {name: bread crust, picture: uno-sorting/bread-crust.svg}
    red-5: {name: pear core, picture: uno-sorting/pear-core.svg}
    red-6: {name: potato peel, picture: uno-sorting/potato-peel.svg}
    red-7: {name: carrot top, picture: uno-sorting/carrot-top.svg}
    red-8: {name: corn cob, picture: uno-sorting/corn-cob.svg}
    red-9: {name: melon rind, picture: uno-sorting/melon-rind.svg}
    wild: {name: recycling centre, symbol: ♻, picture: 🏭}
    wild-draw4: {name: recycling lorry, symbol: ♻+4, picture: 🚛}
  zones:
    bank: rubbish heap
    discard: sorting yard
  variables:
    colour-in-force: now sorting
    penalty: things to pick up
  languages:
    en:
      texts:  # Uno's house rules, in our words
        colour: kind of waste
        The victim of a wild draw four may challenge it.: Whoever gets a recycling lorry may challenge it.
        ? The evidence is the rest of the hand that a wild draw four came from. Cards drawn for a missed call are no evidence.
        : The evidence is the rest of the hand that a recycling lorry came from. Cards picked up for a missed call do not count.
        ? Accept a wild draw four, draw the penalty and lose the turn.
        : Accept a recycling lorry, pick up the penalty and lose the turn.
        ? Challenge a wild draw four, and you alone see the evidence. If it holds the colour that was in force, its owner
          draws the penalty and you keep the turn. If not, you draw the penalty and 2 more, and lose the turn.
        : Challenge a recycling lorry, and you alone see the evidence. If it holds the kind of waste that was being sorted,
          its owner picks up the penalty and you keep the turn. If not, you pick up the penalty and 2 more, and lose the turn.
        A wild draw four must be waiting for you.: A recycling lorry must be waiting for you.
        A wild draw four waits for its victim to decide.: A recycling lorry waits for the next player to decide.
        Challenge or accept a wild draw four first.: Challenge or accept the recycling lorry first.
        ? Answer a draw two with a draw two, or a wild draw four with a wild draw four, and the sum passes on.
        : Answer a spilt bin with a spilt bin, or a recycling lorry with a recycling lorry, and the sum passes on.
        A wild draw four may answer a draw two.: A recycling lorry may answer a spilt bin.
        ? Only the same kind of card answers a stack. So does a wild draw four.
        : Only the same kind of card answers a stack. So does a recycling lorry.
        ? If you hold the very same coloured card as the top one, you may play it out of turn.
        : If you hold the very same rubbish or bin as the top card, you may sort it out of turn.
        ? Anyone may jump in, but not on the starter, nor while a colour, swap, challenge or drawn card is being decided.
        : Anyone may jump in, but not on the starter, nor while a kind of waste, swap, challenge or new card is being decided.
        ? Out of turn, the card must be the same in colour and in number or symbol.
        : Out of turn, the card must be the same kind of waste, with the same number or sign.
        ? Out of turn you may play only a coloured card that is the same as the top one.
        : Out of turn you may sort only rubbish or a bin that is the same as the top card.

replace:
  moves.play.says: Sort a card from your hand. With a recycling card, name any kind of waste.
  moves.play.tells: "{player} sorts the {card}."
  moves.play.require.matches.says: It must be the same kind of waste as the top card, or have the same number or sign. Recycling goes on anything.
  moves.play.require.matches.else: The {card} is not {colour-in-force}, and its number or sign is not that of the {top-card}.
  moves.draw.says: >
    Pick something up from the rubbish heap.
    {if must_play: Sort it at once if it fits; if not, your turn ends.}{unless must_play: Then sort it or pass.}
  moves.draw.require.must-play.else: You have something to sort.
  moves.draw.tells: "{player} picks up {moved}."
  moves.name.says: When the starter is a recycling centre, the first player names the kind of waste.
  setup.shuffle-up.says: Shuffle all the cards to make the rubbish heap.
  setup.choose-dealer.says: Everyone draws until they turn up rubbish, and the highest number deals; ties draw again. Later deals pass clockwise.
  setup.turn-up-starter.says: Turn up a starter. A recycling lorry is shuffled back and replaced.
  setup.starter-acts.says: The player after the dealer begins, and the starter acts on them. On a turnaround bin the dealer begins, the other way round.
  triggers.skip.says: A full bin makes the next player wait a turn. So does a turnaround bin, with two players.
  triggers.reverse.says: A turnaround bin changes the direction.
  triggers.draw-two.says: A spilt bin is a penalty of 2.
  triggers.draw-four.says: A recycling lorry is a penalty of 4.
  triggers.reshuffle.says: When the rubbish heap runs out, the sorting yard but for its top card is shuffled to make a new one.
  scoring.other-hands.says: The winner scores the other hands. Rubbish counts its number, bins 20 and recycling 50.
  questions.name-colour.says: A recycling centre as the starter needs a kind of waste.
  questions.name-colour.prompt: Name the kind of waste to start with.
  texts.new-colour: Now we sort {named}.
  texts.misses-turn: "{player} has to wait a turn."
  texts.takes-penalty: "{player} picks up {penalty} more things."
  texts.missed-call: "{culprit} forgot to call Uno and picks up {missed_call_cost} more."
