"""How large things may be. Each limit is well above real use, and listed in docs/limits.md."""

FILE_BYTES = 200_000
FILES = 40
YAML_DEPTH = 20
YAML_NODES = 30_000  # with every alias written out
EXTENDS_DEPTH = 12
SENTENCE_DEPTH = 40
BLOCK_DEPTH = 12  # Python compiles at most 20 nested loops
SEARCH_DEPTH = 8  # searches through lists, one inside another
DEFINITION_DEPTH = 30
CHOICES = 6
TRIGGER_MOMENTS = 10_000
CARDS = 2_000
PLAYERS = 20
NUMBER = 1_000_000_000
NAME_LENGTH = 80
TEXT_LENGTH = 2_000
LIST_LENGTH = 5_000
WORK_PER_MOVE = 3_000_000
SECONDS = 60
SAVE_BYTES = 10_000_000
SAVED_MOVES = 200_000
