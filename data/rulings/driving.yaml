# Speed

speed-table:
  title: How far a speed moves you
  text-says: >-
    The speed table stops at 200 mph, and its distances are about half of what a real car would cover in a two-second
    turn.
  ruling: >-
    Use the table as printed. Every row is 0.3 inches for each mph of rounded speed, less 2 inches, and that pattern
    carries on past 200 mph. A move is never less than 0.
  why: The table is clear, and its shorter moves keep a fight on the tabletop.
  other-reading: Move as far as a real car would, which at 1/64 is 0.55 inches for each mph, with no rounding.
  switch:
    default: printed
    choices:
      printed: Move by the printed table
      true-travel: Move as far as a real car would

scale:
  title: Playing at other scales
  text-says: Any scale may be used, but distances are listed only for 1/64.
  ruling: >-
    A move covers the same ground at every scale. At 1/N, multiply the table's inches by 64/N without rounding, and
    measure a foot as 12/N inches. Play 1/25 as 1/24.
  why: The original gives 5 inches for 10 feet at both 1/24 and 1/25, which is exact for 1/24.

rounding:
  title: Rounding your speed
  text-says: Speed is rounded to the nearest 10, with no word on halves or on what the rounded figure is for.
  ruling: >-
    Halves go up, so 4 mph rounds to 0 and 5 mph to 10. Round only to find how far you move; every other rule uses your
    exact speed.
  why: Braking and acceleration work in steps of 5 mph, which would be lost if speed itself were rounded.
