format: 1
title: Attic and Cellar
about: The toys upstairs duel the crawlers downstairs. Take a deck, send out creatures, and spring tricks on your foe.
goal: Bring your foe's life down to 0.
family: Duelling
age: 10
players: 2
include: [duel/cards.csv, responses]  # The list holds both decks, and all that each card does.

options:
  starting_life: {default: 20, min: 1, says: The life that each player starts with.}
  hand_size: {default: 4, min: 1, max: 10, says: Cards dealt to each player.}
  head_start: {default: 2, min: 0, max: 7, says: In so many of their first turns the second player has 1 more energy.}
zones:
  box: {visible: nobody, starts-with: deck, says: Spare creatures that other cards bring out.}
  pile: {each: player, visible: nobody, starts-with: player's deck, says: Your own deck.}
  hand: {each: player, visible: owner}
  field: {each: player, visible: everyone, in-play: true, says: Your creatures.}
  heap: {each: player, visible: everyone, says: Your used tricks and fallen creatures.}
variables:
  life: {start: starting_life, each: player}
  energy: {start: 0, each: player, visible: everyone, says: It pays for cards. What you leave can pay for a response in your foe's turn.}
  turns-had: {start: 0, each: player}
  tired: {each: card, start: false, lasts: zone, says: A tired creature cannot attack.}
terms:
  foe(player): {says: The other player., means: next(player)}
  income(player):
    says: 1 in your first turn, 2 in your second, and so on up to 8. The second player has 1 more in their first {head_start} turns.
    means: lowest([player's turns-had, 8]) + (if player is last(players) and player's turns-had <= head_start then 1 else 0)
  price(card): {says: "Its cost, but never less than 0.", means: "highest([0, card's cost])"}
  fallen(card): card's health <= 0
  force(card): highest([0, card's attack])
replace:
  terms.replies:
    says: The reactions in your hand that you can pay for.
    means: every c in player's hand with reaction where c's price <= player's energy
  terms.listeners: every p in others(player) where p's energy > 0 and p's hand is not empty
events:
  cast(card, player): A card that was played takes effect.
  strike(card, player): A creature attacks.
  death(card, player): A creature has fallen.
steps:
  draw(player):
    says: Draw a card. If your pile is empty, lose 2 life instead.
    do: |
      subtract 2 from player's life for "an empty pile" if player's pile is empty
      move 1 from player's pile to player's hand
  clear-the-field:
    says: All creatures with no health left fall together. Only then do their cards, and the survivors, react.
    do: |
      while players' field has fallen:
        let lost be players' field with fallen
        for each c in lost: move c to owner(c)'s heap
        for each c in lost: announce death(c, owner(c))

setup:
  deal:
    says: Shuffle your deck, and draw {hand_size} cards.
    do: |
      for each p in players: shuffle p's pile
      for each p in players: move hand_size from p's pile to p's hand
moves:
  play:
    says: Pay for a card. A creature joins your field, tired unless it is quick. A trick acts once, unless your foe cancels it.
    choose: {card: player's hand without reaction}
    require:
      can-pay: {says: You must have the energy., rule: card's price <= player's energy, else: "That costs {card's price} energy."}
    do: |
      subtract card's price from player's energy
      move card to (if card is creature then player's field else player's heap)
      open-to-responses(player) if card is trick
      announce cast(card, player) if card is creature or stands
    tells: "{player} plays {card}."
  attack:
    says: Tire a creature to take its attack from your foe's life.
    choose: {card: player's field}
    require:
      ready: &ready {says: It must not be tired., rule: not card's tired, else: "{card} is tired."}
      unguarded: {says: Your foe must have no guard., rule: sum(player's foe's field's guard) is 0, else: Fight the guards first.}
    do: |
      set card's tired to true
      subtract card's force from player's foe's life for "{card}"
      announce strike(card, player)
    tells: "{player} attacks with {card}."
  fight:
    says: Tire a creature to fight one of your foe's. Each loses the other's attack in health, and wounds do not heal.
    choose: {card: player's field, target: {from: player's foe's field, asks: "Which creature does it fight?"}}
    require:
      ready: *ready
      guards-first: {says: Guards must be fought first., rule: target's guard > 0 or sum(player's foe's field's guard) is 0, else: Fight the guards first.}
    do: |
      set card's tired to true
      subtract card's force from target's health
      subtract target's force from card's health
      announce strike(card, player)
    tells: "{player} sends {card} against {target}."
  use:
    says: Tire a creature that has an ability of its own, to use it.
    choose: {card: player's field}
    require:
      ready: *ready
      has-ability: {says: Its card must say Use., rule: card's usable > 0, else: "{card} has nothing to use."}
    do: set card's tired to true
    tells: "{player} uses {card}."
  done: {says: End your turn., do: end turn, tells: "{player} ends the turn."}
triggers:
  wake:
    says: As your turn starts, your energy is set to your income, your creatures are rested, and you draw.
    when: turn starts
    ahead-of: cards
    do: |
      add 1 to player's turns-had
      set player's energy to player's income
      set player's field's tired to false
      draw(player)
  arrive: {says: A new creature is tired unless it is quick., when: a card enters field, do: set card's tired to card's quick is 0}
  pay-to-respond:
    says: A reaction costs its energy too.
    when: response
    do: |
      subtract card's price from player's energy
      move card to player's heap
  tidy: {says: The field is cleared after every move., when: [after play, after attack, after fight, after use, turn starts], do: clear-the-field}
endings:
  beaten:
    says: When someone has no life left, the player with more wins.
    when: [after play, after attack, after fight, after use, turn starts]
    if: lowest(players' life) <= 0
    winners: players with highest life
    because: "{players with lowest life} ran out of life"
standing: player's life + sum(player's field's cost)
theme:
  back: duel/back.svg
  zones: {box: {layout: hidden}, heap: {layout: stack}}
  variables: {life: life, energy: energy, tired: tired}
  moves: {done: end turn}
