format: 1
title: Parley
about: Two pirates are secretly in your pay, but you may give orders to any. Bluff, call bluffs, and take the ship.
goal: Be the last with a crew, or the first with {ship_price} gold.
family: Bluffing
age: 10
players: {min: 2, max: 6}
include: [bluff/cards.csv, responses]

options:
  ship_price: {default: 30, min: 3, says: The gold that wins the game.}
  plank_price: {default: 7, min: 1, says: The gold that makes a rival lose one of their crew.}
zones:
  port: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: owner}
  overboard: {visible: everyone, says: The crew that players have lost.}
variables:
  gold: {start: 2, each: player}
turns:
  skip: {out: {says: With no crew left you are out of the game., rule: player's hand is empty}}
terms:
  pirate(role as id): {says: The card that is claimed., means: first(deck with role)}
  foil(role as id): {says: The pirate who blocks an order., means: first(deck with role's pirate's blocker)'s id}
events:
  deed(card, player, victim as player): An order is carried out.
steps:
  lose-crew(player):
    says: Choose one of your crew, and lay it face up overboard.
    do: |
      choose lost from player's hand asking "Which of your crew do you lose?"
      move lost to overboard
      say "{player} loses the {top(overboard)}." if lost is not nothing

setup:
  deal:
    says: Deal two cards each. The first player starts with 1 gold, and the others with 2.
    do: |
      shuffle port
      deal 2 from port to each hand
      subtract 1 from first(players)'s gold for "going first"
moves:
  order:
    says: >
      Claim any pirate, whether you hold it or not, and do what its card says. You pay its price only if the claim stands.
      A rival whom it is aimed at may then block it, if the card says so.
    choose:
      role: {from: all(id), asks: "Claim any pirate. If you do not hold it, that is a bluff."}
      victim: {from: player's listeners, if: role's pirate's aimed > 0, asks: "Against whom?"}
    require:
      can-pay: {says: You must have its price., rule: role's pirate's price <= player's gold, else: "That costs {role's pirate's price} gold."}
    do: |
      say "The order is aimed at {victim}." if victim is not nobody
      claim(player, role)
      if stands:
        subtract role's pirate's price from player's gold for "the {role}"
        open-to-blocks([victim] with active, [role's foil]) if role's foil is not nothing
        announce deed(role's pirate, player, victim) if stands
      end turn
    tells: "{player} claims the {role}."
  plank:
    says: Pay {plank_price} gold, and a rival loses one of their crew. Nobody can stop this.
    choose: {victim: {from: player's listeners, asks: "Whose pirate walks the plank?"}}
    require:
      can-pay: {says: You must have the gold., rule: player's gold >= plank_price, else: "That costs {plank_price} gold."}
    do: |
      subtract plank_price from player's gold for "the plank"
      lose-crew(victim)
      end turn
    tells: "{player} runs out the plank for {victim}."
triggers:
  bounty:
    says: Whoever catches a bluff takes all the bluffer's gold.
    when: lost-challenge
    if: first(answered(challenge)) is not player
    do: |
      add player's gold to first(answered(challenge))'s gold for "catching a bluff"
      subtract player's gold from player's gold for "a bluff"
  fresh-face:
    says: A card that proves a claim is shuffled back into the port, and you draw another.
    when: proof
    do: |
      move card to port
      shuffle port
      move 1 from port to player's hand
  forfeit: {says: Whoever loses a challenge loses one of their crew., when: lost-challenge, do: lose-crew(player)}
endings:
  last-crew:
    says: The last player with a crew wins.
    when: a card enters overboard
    if: count(active) is 1
    winners: active
    because: nobody else has a crew left
  ship-bought:
    says: If you end your turn with {ship_price} gold, you buy the ship and win.
    when: turn ends
    if: player's gold >= ship_price
    winners: player
    because: "{player} bought the ship with {ship_price} gold"
standing: if player's hand is empty then 0 else 10 * count(player's hand) + player's gold
theme:
  back: bluff/back.svg
  zones: {hand: crew, overboard: {layout: row}}
  variables: {gold: gold}
  moves: {order: give an order, plank: the plank}
