"""How much one table takes on, and how long it waits for people. Each is listed in docs/browser.md."""

ONLOOKERS = 40
SCREENS = 4  # of one person
PARTINGS = 500  # of people from seats, which a table remembers
NAME_LENGTH = 24
ALLOWANCE_SECONDS = 0.4
AWAY_SECONDS = 20  # then a guest does the host's work; once a seat has been waited for so long, a bot stands in
DAWDLE_SECONDS = 60  # then anyone who plays may hand the seat to a bot
SHEET_SECONDS = 30  # for the other readers of a round's sheet, once one has gone on
GLANCE_SECONDS = 2  # at what a move did, before a shared device is covered
