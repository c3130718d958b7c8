format: 1
part: >
  Chances to stop what another player does: with a card, by challenging a claim, or by blocking with a claim of your own.
  Each step waits for the answers and sets `stands`. The game gives the zone `hand`, replaces the term `replies` if it has
  cards that respond, and says with triggers what the three events cost.

variables:
  stands: {start: true, visible: everyone}  # whether what was last open to an answer goes ahead
  reply: {type: card, each: player, visible: owner}
terms:
  replies(player): {says: The cards that you could respond with now., means: "top(player's hand, 0)"}
  listeners(player): others(player) with active
events:
  response(card, player): A card has been played in response.
  proof(card, player): A card has been shown to prove a claim.
  lost-challenge(player): A player was caught bluffing, or challenged a true claim.

steps:
  open-to-responses(player):
    says: >
      The others may respond with a card, which cancels what was played. A response can be cancelled in its turn, and then
      what it answered goes ahead after all.
    do: |
      let holds be true
      let latest be player
      while latest is not nobody and latest's listeners is not empty:
        ask latest's listeners to any-response and wait
        set latest to first(answered(respond))
        if latest is not nobody:
          set holds to not holds
          show latest's reply to everyone
          announce response(latest's reply, latest)
      set stands to holds
  claim(player, role as id):
    says: >
      A claim may be a bluff, and any other player may challenge it. If you show the card, the challenger loses the
      challenge. If you cannot, you lose it, and your claim fails.
    do: |
      ask player's listeners to any-challenge(player, role) and wait
      let doubter be first(answered(challenge))
      let holds be doubter is nobody or player's hand has role
      if not holds:
        say "{player} was bluffing!"
        announce lost-challenge(player)
      else if doubter is not nobody:
        let shown be top(player's hand with role)
        show shown to everyone
        say "{player} told the truth, and {doubter} loses the challenge."
        announce proof(shown, player)
        announce lost-challenge(doubter)
      set stands to holds
  open-to-blocks(blockers as players, roles as ids):
    says: A block is a claim to hold a card that stops something. Unless that claim fails, the thing is stopped.
    do: |
      ask blockers to any-block(roles) and wait
      let blocker be first(answered(block))
      if blocker is nobody: set stands to true
      else:
        blocker chooses role from roles asking "Which card do you claim?"
        claim(blocker, role)
        set stands to not stands

# Everyone is asked, and silence allows, so a pause never shows who could have answered. Only the quickest answer counts.
questions:
  any-response:
    says: You may respond to what was just played.
    prompt: Do you respond?
    answers: [respond, allow]
    silence: allow
    seconds: 3
    secret: true
  any-challenge(claimant as player, role as id):
    says: Any other player may challenge a claim.
    prompt: "{claimant} claims the {role}. Is it a bluff?"
    answers: [challenge, allow]
    silence: allow
    seconds: 7
    secret: true
  any-block(roles as ids):
    says: You may block by claiming a card that stops it.
    prompt: "{roles} can block it. Do you claim such a card?"
    answers: [block, allow]
    silence: allow
    seconds: 7
    secret: true
moves:
  respond:
    says: Play a card that cancels the last one.
    secret: true
    choose: {card: player's replies}
    do: set player's reply to card
    tells: "{player} responds!"
  challenge: {says: Say that the claim is a bluff., tells: "{player} challenges!", live: {key: c}}
  block: {says: Claim to hold a card that stops it., tells: "{player} blocks!", live: {key: b}}
  allow: {says: Let it happen., tells: "{player} allows it."}
