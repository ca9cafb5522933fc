format: 1
name: Broken bridge
summary: A smuggler runs for the county line with hunters behind, and the quick way over the river is a jump.
story: >-
  The bridge went in the spring floods, and someone has leaned a ramp on what is left. Thread the roadblocks with speed
  in hand and you will fly it. Lose your nerve or your tires, and it is the long way round, through the mud and the ford.
cars: [boomslang, sidewinder, coyote]
budget: 27000
rounds: 15
switches: {evasion: one-die}

goal: chase
gates:
  - {x: 736, y: 112, width: 16, length: 88}

starts:
  - {x: 96, y: 136, heading: 90, speed: 20, runner: true}
  - {x: 48, y: 48, heading: 90, speed: 30}
  - {x: 16, y: 32, heading: 90, speed: 30}

map:
  width: 768
  height: 160
  walled: false
  terrain: dirt
  ground:
    - {name: Highway, kind: road, x: 384, y: 112, width: 768, length: 96}
    - {name: Slip road, kind: road, x: 128, y: 44, width: 256, length: 40}
  walls:
    - {made-of: metal-guardrail, points: [[0, 160], [768, 160]]}
    - {made-of: metal-guardrail, points: [[0, 0], [768, 0]]}
    - {points: [[0, 64], [176, 64]], thickness: 4}
    - {points: [[608, 0], [608, 64], [768, 64]], thickness: 4}
  blocks:
    - {name: North roadblock, x: 296, y: 140, width: 8, length: 40}
    - {name: South roadblock, x: 408, y: 88, width: 8, length: 48}
  ramps:
    - {x: 520, y: 128, width: 32, length: 16, heading: 90}
  ditches:
    - {name: River, x: 540, y: 104, width: 24, length: 112}
  water:
    - {name: Ford, x: 540, y: 24, width: 24, length: 48, inches: 4}
  cover:
    - {x: 352, y: 24, width: 48, length: 16}
    - {x: 688, y: 32, width: 64, length: 24}
  paint:
    - {points: [[0, 112], [504, 112]], color: yellow}
    - {points: [[560, 112], [720, 112]], color: yellow}
    - {points: [[0, 88], [520, 88]], dashed: true}
    - {points: [[0, 136], [504, 136]], dashed: true}
    - {points: [[560, 88], [720, 88]], dashed: true}
    - {points: [[560, 136], [720, 136]], dashed: true}
