format: 1
title: Cheat
about: Lay cards face down and say what they are, truly or not. The first to be rid of their cards wins.
players: {min: 3, max: 8}
include: standard-deck

zones:
  stock: {visible: nobody, starts-with: deck}
  pile: {visible: nobody}
  hand: {each: player, visible: owner}
  laid: {each: player, visible: owner}
variables:
  rank-due: {type: rank, start: ace}

terms:
  claimed: current-player's laid
steps:
  take-pile(player): |
    say takes-pile
    move claimed + pile to player's hand

setup:
  deal:
    says: Deal all the cards.
    do: |
      shuffle stock
      deal all from stock to each hand
questions:
  doubt:
    says: After a claim, each of the others may challenge it. Only the quickest challenge counts.
    prompt: Do you believe it?
    answers: [challenge, accept]
    silence: accept
    seconds: 4
    secret: true

moves:
  lay:
    says: Lay a card face down. Lay one to four, one at a time.
    secret: true
    choose: {card: player's hand}
    require:
      at-most-four: {rule: count(player's laid) < 4, else: You may lay at most four cards.}
    do: move card to player's laid
    tells: "{player} lays {card}."
  claim:
    says: Claim that the cards you laid are all of the rank that is due.
    require:
      something-laid: {rule: player's laid is not empty, else: Lay a card first.}
    do: |
      say claims
      ask others(player) to doubt
    tells: "{player} has finished laying."
  challenge: {says: Say that the claim is a lie., tells: "{player} calls cheat!", live: {key: c}}
  accept: {says: Let the claim stand.}

triggers:
  challenged:
    says: A challenge turns the cards up. A liar takes the whole pile; if the claim was true, the challenger does.
    when: doubt is settled
    if: answered(challenge) is not empty
    do: |
      show claimed to everyone
      if claimed has only rank-due: take-pile(first(answered(challenge)))
      else: take-pile(current-player)
  next-rank:
    says: Then the next player must claim the next rank. Aces come first, and again after kings.
    when: doubt is settled
    do: |
      move current-player's laid to pile
      set rank-due to next(rank-due)
      end turn

endings:
  no-cards-left:
    says: You win when your last cards have survived the chance of a challenge.
    when: doubt is settled
    if: current-player's hand is empty
    winners: current-player
standing: 0 - count(player's hand)

texts:
  claims: "{player} claims {count(player's laid)} × {rank-due}."
  takes-pile: "{player} takes the pile."
hints:
  tell-the-truth: {move: lay, worth: if card is rank-due then 2 else 0}
  lie-only-when-forced: {move: claim, worth: 1}
  spot-a-lie:
    move: challenge
    chance: >
      if current-player's hand is empty or count(player's hand with rank-due) + count(claimed) > 4 then 100
      else 5 * count(player's hand with rank-due)
theme:
  zones: {stock: {layout: hidden}}
  variables: {rank-due: rank due}
