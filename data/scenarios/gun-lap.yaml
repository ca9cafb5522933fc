format: 1
name: Gun lap
summary: Two laps of a walled oval from a standing start, with guns free once the cars leave their chutes.
story: >-
  The leader shows everyone a tail to shoot at, and gets to choose what lies on the track. Speed pays on the straights,
  but the ends are tight, so brake in time. The second lap runs through the starting chutes again.
cars: [stiletto, boomslang, coyote]
budget: 25000
rounds: 30
switches: {evasion: one-die}

goal: laps
laps: 2
gates:
  - {x: 336, y: 128, width: 96, length: 16}
  - {x: 192, y: 208, width: 16, length: 96}
  - {x: 48, y: 128, width: 96, length: 16}
  - {x: 128, y: 48, width: 16, length: 96}

# The outer chutes start further on, as they have further to go.
starts:
  - {x: 152, y: 80, heading: 90}
  - {x: 160, y: 48, heading: 90}
  - {x: 168, y: 16, heading: 90}

map:
  width: 384
  height: 256
  ground:
    - {x: 192, y: 128, width: 128, length: 64}
    - {x: 128, y: 128, width: 44, length: 44, heading: 45}
    - {x: 256, y: 128, width: 44, length: 44, heading: 45}
  walls:
    - name: Infield wall
      thickness: 4
      points: [[128, 96], [256, 96], [288, 128], [256, 160], [128, 160], [96, 128], [128, 96]]
    - {name: Inner chute wall, points: [[144, 64], [232, 64]]}
    - {name: Outer chute wall, points: [[144, 32], [232, 32]]}
  paint:
    - dashed: true
      points: [[240, 48], [280, 48], [336, 104], [336, 152], [280, 208], [104, 208], [48, 152], [48, 104], [104, 48]]
    - {points: [[304, 0], [384, 80]], color: yellow}
    - {points: [[384, 176], [304, 256]], color: yellow}
    - {points: [[80, 256], [0, 176]], color: yellow}
    - {points: [[0, 80], [80, 0]], color: yellow}
