"""Sizes past which input is refused, so that no file or link can hang a phone."""

FILE_BYTES = 256 * 1024
NESTING = 20
PARTS = 500
MPH = 1000
DICE = 200
DIGITS = 15
# Any other figure in play: damage, feet, pounds or turns.
LARGEST = 100_000
COUNT = 1000
FACTOR = 100
ODDS_STEPS = 50_000_000
CARS = 24
MAP_FEET = 5000
MAP_OBJECTS = 2000
STEPS = 20_000
EDITIONS = 100
GAMES = 100_000
SEED = 10**15 - 1
JOBS = 256
FIGHT_BYTES = 64 * 1024 * 1024
JSON_VALUES = 5_000_000
LEAGUE_DRIVERS = 64
LEAGUE_CARS = 100
LEAGUE_FIGHTS = 1000
LEAGUE_ENTRIES = 50_000
LEAGUE_BYTES = 64 * 1024 * 1024
BACKUP_BYTES = 64 * 1024 * 1024
BACKUP_KEYS = 100_000
BIN_ITEMS = 50
BIN_BYTES = 4 * 1024 * 1024


TOO_BIG = f"larger than the limit of {FILE_BYTES // 1024} KB"
BACKUP_TOO_BIG = f"larger than the limit of {BACKUP_BYTES // 2**20} MB or {BACKUP_KEYS:,} keys"
TOO_DEEP = f"nested deeper than the limit of {NESTING}"
TOO_MANY_PARTS = f"has more than the limit of {PARTS} parts"
