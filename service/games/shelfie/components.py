"""What comes in the box. The board and the personal goal cards are drawn out in `components.json`."""

import json
from importlib.resources import files

_DATA = json.loads(files(__package__).joinpath("components.json").read_text(encoding="utf-8"))

KINDS = "CBGFTP"  # cat, book, game, frame, trophy, plant
TILES_OF_A_KIND = 22
NO_TILE = "."

ROWS = 6
COLUMNS = 5
LONGEST_PICK = 3

GROUP_POINTS = (0, 0, 0, 2, 3, 5, 8)  # by size; the last covers anything larger
PERSONAL_POINTS = (0, 1, 2, 4, 6, 9, 12)  # by matches
TOKEN_STACKS = {2: (8, 4), 3: (8, 6, 4), 4: (8, 6, 4, 2)}  # by players, top first
END_TOKEN_POINTS = 1

# Top row first. A digit is the fewest players with whom the square is used.
BOARD_PLAN: tuple[str, ...] = tuple(_DATA["board"])

# Each card is a picture of a shelf, top row first.
PERSONAL_GOALS: dict[int, tuple[str, ...]] = {int(card): tuple(rows) for card, rows in _DATA["personal_goals"].items()}
