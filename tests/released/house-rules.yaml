# A low-budget league: cheap guns, brutal rams, and nothing from the army's catalogue.
format: 1
name: Junkyard League
notes: This edition's own example. Copy it to start your club's.

switches:
  shunt: harder-major

ban: [gatling-gun, thermal-vision, titanium]

speed:
  braking:
    bands:
      1: {up-to: 20}          # worn brakes

catalogue:
  guns:
    mmg: {cost-per-rof: 350}
    scrap-cannon:
      like: mmg               # anything not given here is as for the MMG
      name: Scrap cannon
      short-name: Scrap
      summary: A drainpipe that fires whatever was on the workshop floor.
      cost-per-rof: 400
      weight: 60
      rof: 2
      max-rof: 3
      attack: {damage: 4d, to-hit: -1}
