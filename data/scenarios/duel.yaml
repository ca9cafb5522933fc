format: 1
name: Duel
summary: Two cars start out of each other's sight in a walled yard, and the last one fighting wins.
story: >-
  Two drivers have a score to settle, and the yard is free until dusk. Each knows where the other is, and neither has a
  shot. Whoever guesses which way the other will come round the big block gets the first one.
cars: [skeeter, firebug]
switches: {evasion: one-die}

# Feet from the south-west corner: x runs east and y north. A heading is degrees clockwise from north.
starts:
  - {x: 42, y: 128, heading: 90, speed: 30}
  - {x: 342, y: 128, heading: 270, speed: 30}

map:
  width: 384
  height: 256
  blocks:
    - {x: 192, y: 128, width: 40, length: 80}
    - {x: 112, y: 196, width: 40, length: 30}
    - {x: 272, y: 60, width: 40, length: 30}
  paint:
    - dashed: true
      points: [[152, 48], [216, 48], [248, 96], [248, 176], [232, 208], [168, 208], [136, 160], [136, 80], [152, 48]]
    - {points: [[0, 152], [64, 152], [64, 104], [0, 104]], color: yellow}
    - {points: [[384, 152], [320, 152], [320, 104], [384, 104]], color: yellow}
