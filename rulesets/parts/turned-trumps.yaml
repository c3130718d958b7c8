format: 1
part: For a game of tricks in which the last card dealt shows trumps.
include: tricks

setup:
  trumps:
    says: The dealer's last card stays face up in their hand, and its suit is trumps.
    do: |
      let turned be top(dealer's hand)
      turn turned face up
      set trumps to turned's suit
      say trumps-are
