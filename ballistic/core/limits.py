"""Sizes past which input is refused, so that no file or link can hang a phone."""

FILE_BYTES = 256 * 1024
NESTING = 20
PARTS = 500
MPH = 1000
DICE = 200
DIGITS = 15
CARS = 24
STEPS = 20_000
FIGHT_BYTES = 64 * 1024 * 1024
