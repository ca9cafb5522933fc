format: 1
name: Four corners
summary: Up to four cheap cars leave their pits for one small junction, and the last one fighting wins.
story: >-
  It is amateur night, and the promoter pays only the survivor. Every way out of your pit leads past someone else's.
  Let the others meet first if you can, but a car that waits shows its tail to somebody.
cars: [skeeter, firebug, hyena, thrasher]
budget: 16000
rounds: 30
switches: {evasion: one-die}

# Two players take opposite corners.
starts:
  - {x: 32, y: 32, heading: 60, speed: 20}
  - {x: 352, y: 224, heading: 240, speed: 20}
  - {x: 32, y: 224, heading: 120, speed: 20}
  - {x: 352, y: 32, heading: 300, speed: 20}

map:
  width: 384
  height: 256
  blocks:
    - {x: 192, y: 128, width: 80, length: 32}
  walls:
    - {points: [[192, 0], [192, 64]], thickness: 4}
    - {points: [[192, 256], [192, 192]], thickness: 4}
    - {points: [[0, 128], [96, 128]], thickness: 4}
    - {points: [[384, 128], [288, 128]], thickness: 4}
  paint:
    - dashed: true
      points: [[152, 88], [232, 88], [260, 112], [260, 144], [232, 168], [152, 168], [124, 144], [124, 112], [152, 88]]
    - {points: [[0, 64], [32, 64], [64, 32], [64, 0]], color: yellow}
    - {points: [[384, 64], [352, 64], [320, 32], [320, 0]], color: yellow}
    - {points: [[0, 192], [32, 192], [64, 224], [64, 256]], color: yellow}
    - {points: [[384, 192], [352, 192], [320, 224], [320, 256]], color: yellow}
