format: 1
name: Midnight ford
summary: A fight in the dark across farmland, where the one good road is also the one open line of fire.
story: >-
  Both of you came for the same cache, and neither means to share. Long shots go wide at night, so you will have to get
  close. The road is quick and has no cover. The fields have hedges to hide behind, and a creek that you may not see in time.
cars: [coyote, thrasher]
budget: 20000
rounds: 30
night: true
switches: {evasion: one-die}

starts:
  - {x: 40, y: 224, heading: 90, speed: 10}
  - {x: 344, y: 32, heading: 270, speed: 10}

map:
  width: 384
  height: 256
  terrain: dirt
  ground:
    - {kind: road, x: 192, y: 128, width: 384, length: 48}
    - {kind: road, x: 48, y: 204, width: 48, length: 104}
    - {kind: road, x: 336, y: 52, width: 48, length: 104}
  blocks:
    - {name: North barn, made-of: brick-wall, x: 112, y: 184, width: 48, length: 40}
    - {name: South barn, made-of: brick-wall, x: 272, y: 72, width: 48, length: 40}
  water:
    - {x: 200, y: 204, width: 24, length: 104, inches: 4}
    - {x: 184, y: 52, width: 24, length: 104, inches: 4}
  cover:
    - {x: 280, y: 168, width: 64, length: 8}
    - {x: 104, y: 88, width: 64, length: 8}
  objects:
    - {kind: large-tree, x: 304, y: 216, across: 8}
    - {kind: large-tree, x: 80, y: 40, across: 8}
  hazards:
    - {kind: pothole, x: 152, y: 116, width: 4, length: 4}
    - {kind: pothole, x: 232, y: 140, width: 4, length: 4}
  paint:
    - {points: [[0, 128], [384, 128]], dashed: true}
