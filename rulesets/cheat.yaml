format: 1
title: Cheat
about: Lay cards face down and say what they are, truly or not. The first to be rid of their cards wins.
goal: Be the first with no cards left.
family: Shedding
age: 8
players: {min: 3, max: 8}
include: standard-deck

zones:
  stock: {visible: nobody, starts-with: deck}
  pile: {visible: nobody, says: The cards of earlier claims that nobody challenged.}
  hand: {each: player, visible: owner}
  laid: {each: player, visible: owner, says: The cards that you have laid face down this turn.}
variables:
  rank-due: {type: rank, start: ace, says: The rank that must be claimed this turn.}

terms:
  claimed: current-player's laid
  challenger: first(answered(challenge))
  turns-until-due(card): first(every n in numbers(1, 13) where card is next(rank-due, n * count(players)))

setup:
  deal:
    says: Deal all the cards. The first seat begins.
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
    says: Lay any cards face down, one at a time, and then claim.
    secret: true
    choose: {card: player's hand}
    require:
      at-most-four:
        says: You may lay at most four.
        rule: count(player's laid) < 4
        else: You have laid four cards. Now claim them.
    do: |
      move card to player's laid
      say lay-or-claim to player if count(player's laid) is 1
    tells: "{player} lays {card}."
  claim:
    says: Claim that the cards you laid are all of the rank that is due.
    require:
      something-laid:
        says: You must lay at least one, even if you have none of that rank.
        rule: player's laid is not empty
        else: Lay a card first.
    do: |
      if count(claimed) is 1: say claims-one
      else: say claims-several
      ask others(player) to doubt
    tells: "{player} makes a claim."
  challenge: {says: Say that the claim is a lie., tells: "{player} calls cheat!", live: {key: c}}
  accept: {says: Let the claim stand., tells: "{player} lets it stand."}

triggers:
  lie-caught:
    says: A challenge turns up the cards just laid. If any is of another rank, the liar takes them and the pile.
    when: doubt is settled
    if: challenger is not nobody and claimed without rank-due is not empty
    do: |
      show claimed to everyone
      say was-a-lie
      move claimed + pile to current-player's hand
  wrongly-accused:
    says: If the claim was true, the challenger takes those cards and the pile.
    when: doubt is settled
    if: challenger is not nobody and claimed has only rank-due
    do: |
      show claimed to everyone
      say was-true
      move claimed + pile to challenger's hand
  next-rank:
    says: Then the next player must claim the next rank. Aces come first, and again after kings.
    when: doubt is settled
    do: |
      move claimed to pile
      set rank-due to next(rank-due)
      end turn

endings:
  no-cards-left:
    says: You win when your last cards have survived the chance of a challenge.
    when: doubt is settled
    if: current-player's hand is empty
    winners: current-player
    because: "{current-player} got rid of every card"
standing: 0 - count(player's hand)

texts:
  lay-or-claim: Lay more cards, or choose claim.
  claims-one: "{player} says it is one {rank-due}."
  claims-several: "{player} says the {count(claimed)} cards are {rank-due}s."
  was-a-lie: "It was a lie! {challenger} catches {current-player}, who takes the pile."
  was-true: "It was true! {challenger} doubted {current-player}, and takes the pile."
hints:
  tell-the-truth: {says: Lay all that you have of the rank that is due., move: lay, if: card is rank-due, worth: 30}
  then-stop: {says: Then claim., move: claim, worth: 20}
  lie-well: {says: Lie with the card that you will need last., move: lay, worth: card's turns-until-due}
  slip-one-in:
    says: Now and then slip in a second card, but never your last.
    move: lay
    if: count(player's laid) is 1 and player's hand has no rank-due and count(player's hand) > 1
    chance: 20
  spot-a-lie:
    says: Challenge a last play, and a claim that your own hand disproves. Doubt more, the more of the rank you hold.
    move: challenge
    chance: >
      if current-player's hand is empty or count(player's hand with rank-due) + count(claimed) > 4 then 100
      else 5 * count(player's hand with rank-due)
theme:
  zones: {stock: {layout: hidden}, laid: just laid}
  variables: {rank-due: rank due}
  moves: {lay: {pick: 1..4, then: claim}}
