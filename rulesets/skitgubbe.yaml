format: 1
title: Skitgubbe
about: A Swedish game in two halves. Collect good cards in duels, then get rid of them. The last with cards loses.
goal: Collect good cards, then do not be the last to shed them.
family: Shedding
age: 10
players: {min: 2, max: 4, usual: 3}
include: standard-deck

zones:
  stock: {visible: nobody, starts-with: deck}
  hand: {each: player, visible: owner}
  played: {each: player, visible: everyone, says: Your cards in the duel.}
  won: {each: player, visible: everyone, says: The cards that you have collected.}
  trump-card: {visible: nobody, says: "The last card of the stock, set aside unseen."}
  pile: {each: 1..4, visible: everyone, says: "The plays of the second half, side by side."}
  discard: {visible: everyone}
variables:
  leader: {type: player}
  trump-holder: {type: player, says: Whoever would have drawn the last card of the stock.}
  trumps: {type: suit, visible: everyone, says: The suit that beats all others in the second half.}
  plays: {start: 0}
  plays-needed: {start: 0}
  pick-ups: {start: 0}
terms:
  to-beat: top(pile(plays))
  beats(card): if card is to-beat's suit then card's rank > to-beat's rank else card is trumps
  cost(card): place(card's rank) + (if card is trumps then 13 else 0)
  quality(cards): sum(c's cost - 8 for c in cards)
turns:
  skip:
    gone-out: {says: Players who have gone out are passed over., rule: phase is shedding and player's hand is empty}
setup:
  deal:
    says: Deal three cards each, and set the bottom card of the stock aside unseen. The first seat leads.
    do: |
      shuffle stock
      move 1 from stock to trump-card
      deal 3 from stock to each hand
phases:
  collecting: The leader and the next player duel with one card each. Suits do not matter.
  shedding: Beat the last play or pick it up. Whoever is left with cards loses.

moves:
  play:
    says: Play a card to the duel, and draw another.
    during: collecting
    choose: {card: player's hand}
    do: |
      move card to player's played
      set trump-holder to player if stock is empty and trump-holder is nobody
      move 1 from stock to player's hand
    tells: "{player} plays {card}."
  chance:
    says: Play the top card of the stock instead, unseen.
    during: collecting
    require:
      stock-left: {says: The stock must have a card., rule: stock is not empty, else: The stock is empty.}
    do: move 1 from stock to player's played
    tells: "{player} takes a chance on {moved}."
  lay:
    says: Lay one card, or a run of cards that follow each other in one suit.
    during: shedding
    choose:
      cards: runs(player's hand, rank, 1, suit)
    require:
      beats:
        says: Beat the last play with higher cards of its suit, or with trumps if it is no trump. Any number will do.
        rule: plays is 0 or first(cards)'s beats
        else: You must beat {to-beat} in its suit, or with trumps.
    do: |
      set plays-needed to count(active) if plays is 0
      add 1 to plays
      move cards to pile(plays)
    tells: "{player} lays {cards}."
  pick-up:
    says: Take the last play into your hand. The next player must beat the one before it, or lead if there is none.
    during: shedding
    require:
      something-there: {says: The table must not be empty., rule: plays > 0, else: You must lead.}
    do: |
      move pile(plays) to player's hand
      subtract 1 from plays
      add 1 to pick-ups
      end turn
    tells: "{player} picks up {moved}."
triggers:
  duel:
    says: The higher card collects the duel's cards, and its player leads. At a tie they stay, and the two go again.
    when: [after play, after chance]
    do: |
      if count(players' played) mod 2 is 1:
        set leader to player
        end turn
      else if top(player's played)'s rank is top(leader's played)'s rank: give turn to leader
      else:
        let taker be if top(player's played)'s rank > top(leader's played)'s rank then player else leader
        say "{taker} wins the duel."
        move players' played to taker's won
        give turn to taker
  second-half:
    says: >
      When a player has no card for the duel, all take up what they have collected or played. The card set aside
      shows trumps; its holder takes it and leads.
    when: turn starts
    if: phase is collecting and player's hand is empty
    do: |
      show trump-card to everyone
      set trumps to top(trump-card)'s suit
      say "Trumps are {trumps}."
      move trump-card to trump-holder's hand
      for each p in players: move p's played + p's won to p's hand
      begin shedding
      give turn to trump-holder
  table-full:
    says: >
      When there are as many plays as there were players with cards at the lead, they are put away, and
      whoever made the last one leads; or the next player, if they have gone out.
    when: after lay
    do: |
      end turn if plays < plays-needed or player's hand is empty
      if plays is plays-needed:
        move pile to discard
        set plays to 0
        set pick-ups to 0
endings:
  last-with-cards:
    says: The last player with cards is the skitgubbe, and loses. All the others win.
    when: [after lay, shedding starts]
    if: count(active) is 1
    winners: players without active
    because: "{active} ended up with the last cards, as the skitgubbe"
standing: if phase is shedding then 0 - count(player's hand) else quality(player's won)

hints:
  lead-low: {says: Lead your low cards., move: play, if: count(players' played) mod 2 is 0, worth: 20 - card's cost}
  collect-high-cards:
    says: Win a duel if its cards are high, and lose it if they are low.
    move: play
    if: count(players' played) mod 2 is 1
    worth: (if card's rank > top(leader's played)'s rank then 1 else -1) * quality(players' played + [card])
  shed-low-runs:
    says: Lay your lowest run; but if the same cards keep going round, try something else.
    move: lay
    if: pick-ups < 10
    worth: 40 + count(cards) - first(cards)'s cost
theme:
  zones: {won: {name: collected, layout: stack}, pile: {layout: row, hide-empty: true}, discard: {layout: stack}}
  variables: {trumps: trumps}
  moves: {chance: play blind from the stock}
