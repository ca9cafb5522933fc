# The car that the builder opens on, written as any car file is. It is this edition's design.
starter:
  format: 1
  name: New car
  body: midsize
  chassis: heavy
  powerplant: 200ci
  fuel: 10
  armor: {front: 2 steel, rear: 1 steel, left: 1 steel, right: 1 steel}
  interior: {item: lmg, rof: 6, ammo: 500}
