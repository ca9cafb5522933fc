# Powerplant upgrades. Each is bought once for the whole powerplant, and "for" says which kind it suits.
#
# power-bonus      a share of base power to add
# power-factor     multiplies base power before any bonus
# in-hub           moves the units out of the engine bay; there must be unit-count of one kind from units
# turbo, lags      counts as a turbo (see performance.yaml); one that lags adds power only when spooled
# boost            power added for a turn by opening one of the accessory named in tank
# boost-damage     what each boost does to the motor; cooling comes off that damage
upgrades:
  in-hub:
    name: In-hub motors
    summary: Puts a motor in each wheel, which frees the engine bay but loses power and exposes them to shots at the
      tires.
    for: motor
    power-factor: 0.5
    in-hub: true
    units: [micro, small]
    unit-count: 4
    rulings: [in-hub]
  liquid-cooling:
    name: Liquid cooling
    summary: Pumped coolant lets the motors work harder.
    for: motor
    cost-share: 0.5
    power-bonus: 0.25
    cooling: 2
    install: 15
  fractal-radiators:
    name: Fractal radiators
    summary: Finely branched fins give a little more power for little money.
    for: motor
    cost: 500
    power-bonus: 0.1
    cooling: 1
    install: 4
  superconductors:
    name: Superconductors
    summary: Spends a cryogenic tank for a burst of power that damages the motor.
    for: motor
    cost: 1000
    boost: 2000
    tank: cryo-tank
    boost-damage: 1d
    install: 11
    rulings: [boosts]
  ultralight-power-packs:
    name: Ultralight power packs
    summary: Lighter batteries cut the weight of every motor.
    for: motor
    cost: 2500
    weight-share: -0.5
    install: 10
    rulings: [ultralight]
  low-friction-bushings:
    name: Low-friction bushings
    summary: The motors spin more freely, which raises top speed.
    for: motor
    cost: 2000
    top-speed: 5
    install: 14
  porting:
    name: Porting
    summary: Smoother airflow gives a good gain in power for its price.
    for: engine
    cost: 400
    power-bonus: 0.2
    install: 12
  blueprinting:
    name: Blueprinting
    summary: A specialist strips the engine and balances every part.
    for: engine
    cost: 2000
    power-bonus: 0.25
    install: 17
    install-hours: 48
  three-valve:
    name: Three-valve system
    summary: The cheapest of the valve systems, which can be fitted only to a new car.
    for: engine
    cost-share: 0.5
    power-bonus: 0.25
    group: valve system
    salvage: with-engine
  four-valve:
    name: Four-valve system
    summary: The middle valve system, which can be fitted only to a new car.
    for: engine
    cost-share: 0.75
    power-bonus: 0.5
    group: valve system
    salvage: with-engine
  five-valve:
    name: Five-valve system
    summary: The strongest valve system, which can be fitted only to a new car.
    for: engine
    cost-share: 1
    power-bonus: 0.75
    group: valve system
    salvage: with-engine
  nitrous:
    name: Nitrous injection
    summary: Spends a nitrous tank for a burst of power.
    for: engine
    cost: 500
    boost: 2000
    tank: nitrous-tank
    install: 6
    rulings: [boosts]
  lightweight-construction:
    name: Lightweight construction
    summary: Alloy parts take weight off the engine.
    for: engine
    cost: 2500
    weight-share: -0.25
    install: 16
  electronic-valve-timing:
    name: Electronic valve timing
    summary: A computer improves speed, acceleration and economy in a new car.
    for: engine
    cost: 3500
    top-speed: 5
    acceleration: 5
    mpg: 5
    salvage: with-engine
  high-torque-differential:
    name: High-torque differential
    summary: Lower gearing gets the car up to speed sooner.
    for: engine
    cost: 2000
    acceleration: 5
    install: 12
  cold-air-intake:
    name: Cold air intake
    summary: A simple bolt-on that can tip an engine into the next power row.
    for: engine
    cost: 300
    power-bonus: 0.05
    install: 4
  turbocharger:
    name: Turbocharger
    summary: Saves fuel, and adds power once hard acceleration has spooled it up.
    for: engine
    cost: 2000
    turbo: true
    lags: true
    group: turbo
    most: 2
    install: 14
    rulings: [turbo]
  variable-hybrid-turbocharger:
    name: Variable hybrid turbocharger
    summary: A turbo whose power is always there.
    for: engine
    cost: 4000
    turbo: true
    group: turbo
    most: 2
    install: 14
    rulings: [turbo]
  supercharger:
    name: Supercharger
    summary: An engine-driven blower that gives most to the biggest engines.
    for: engine
    cost: 5000
    power-bonus: 0.5
    install: 15
