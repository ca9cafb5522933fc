# Hand weapons. An attack is written as in catalogue/weapons.yaml.
#
# bulk             in bulk units (BU)
# kind             decides which pouches and slings can hold it
# capacity         shots before reloading
# fires            the vehicle ammunition or rocket that refills it; round-cost and round-weight are for any other round
# spare            how its spare ammunition is carried, from the list at the end
# loaded           false if it is sold empty
# one-handed       the Small Arms level needed to fire it with one hand, at one-handed-to-hit
# vehicle-part     takes its price, weight and attack from this gun or load in the catalogue
weapons:
  light-pistol:
    name: Light pistol
    summary: A service sidearm with a deep magazine and little effect on cars.
    kind: pistol
    cost: 500
    weight: 1
    bulk: 1
    rof: 2
    capacity: 15
    round-cost: 0.5
    round-weight: 0.03
    spare: pistol-magazine
    one-handed: 0
    attack: {damage: 1d-2}
  heavy-pistol:
    name: Heavy pistol
    summary: A large handgun that takes practice to fire with one hand.
    kind: pistol
    cost: 750
    weight: 3
    bulk: 2
    rof: 2
    capacity: 8
    round-cost: 0.5
    round-weight: 0.03
    spare: pistol-magazine
    one-handed: 2
    attack: {damage: 1d}
  machine-pistol:
    name: Machine pistol
    summary: A fully automatic handgun that is hard to hold on target.
    kind: pistol
    cost: 1000
    weight: 5
    bulk: 2
    rof: 10
    capacity: 20
    round-cost: 0.5
    round-weight: 0.03
    spare: pistol-magazine
    one-handed: 0
    one-handed-to-hit: -2
    attack: {damage: 1d+1, to-hit: -1}
    rulings: [pistol-damage]
  submachine-gun:
    name: Submachine gun
    summary: A lot of close-range fire for the money.
    kind: long-gun
    cost: 750
    weight: 7
    bulk: 3
    rof: 8
    capacity: 30
    round-cost: 0.5
    round-weight: 0.03
    spare: rifle-magazine
    attack: {damage: 1d+2}
    rulings: [pistol-damage]
  pdw:
    name: PDW
    summary: A compact automatic whose small, fast rounds go through armor.
    kind: long-gun
    cost: 1500
    weight: 5
    bulk: 2
    rof: 10
    capacity: 40
    round-cost: 0.5
    round-weight: 0.03
    spare: rifle-magazine
    one-handed: 0
    attack: {damage: 1d+1, pierce: 2}
  assault-rifle:
    name: Assault rifle
    summary: A soldier's all-purpose automatic rifle.
    kind: long-gun
    cost: 1000
    weight: 8
    bulk: 4
    rof: 7
    capacity: 30
    fires: lmg-round
    spare: rifle-magazine
    attack: {damage: 2d-3, pierce: 1}
  battle-rifle:
    name: Battle rifle
    summary: An older, heavier rifle that threatens both people and cars.
    kind: long-gun
    cost: 1000
    weight: 10
    bulk: 5
    rof: 2
    capacity: 20
    fires: mmg-round
    spare: rifle-magazine
    attack: {damage: 2d-2, pierce: 2}
  sniper-rifle:
    name: Sniper rifle
    summary: A scoped rifle for single, careful shots.
    kind: long-gun
    cost: 2000
    weight: 10
    bulk: 6
    rof: 1
    capacity: 10
    fires: mmg-round
    spare: rifle-magazine
    attack: {damage: 2d-1, pierce: 2}
  anti-vehicular-rifle:
    name: Anti-vehicular rifle
    summary: A short, big-bore carbine made for stopping cars.
    kind: long-gun
    cost: 1500
    weight: 10
    bulk: 4
    rof: 6
    capacity: 10
    fires: hmg-round
    spare: rifle-magazine
    attack: {damage: 3d-3, pierce: 1}
    rulings: [gear-gaps]
  anti-materiel-rifle:
    name: Anti-materiel rifle
    summary: A very long rifle that drives heavy rounds through armor.
    kind: long-gun
    cost: 3000
    weight: 25
    bulk: 7
    rof: 2
    capacity: 10
    fires: hmg-round
    spare: rifle-magazine
    attack: {damage: 3d, pierce: 3}
  assault-cannon:
    name: Assault cannon
    summary: A shoulder-fired cannon that is all one person can lift.
    kind: long-gun
    cost: 5000
    weight: 50
    bulk: 7
    rof: 1
    capacity: 5
    fires: autocannon-shell
    spare: rifle-magazine
    attack: {damage: 4d-3, pierce: 3}
    rulings: [assault-cannon]
  sawed-off-shotgun:
    name: Sawed-off shotgun
    summary: The cheapest gun, which breaks the wrist of a novice who fires it with one hand.
    kind: shotgun
    cost: 100
    weight: 4
    bulk: 3
    rof: 2
    capacity: 2
    fires: shotgun-shell
    spare: shotgun-shell
    one-handed: 2
    attack: {damage: 2d, to-hit: 1}
    referee: true
    referee-decides: what a broken wrist does, should a novice try that shot
  pump-shotgun:
    name: Pump shotgun
    summary: A slow, dependable household gun.
    kind: shotgun
    cost: 250
    weight: 9
    bulk: 4
    rof: 1
    capacity: 8
    fires: shotgun-shell
    spare: shotgun-shell
    attack: {damage: 2d, to-hit: 1}
  combat-shotgun:
    name: Combat shotgun
    summary: A self-loading shotgun for quick, elusive targets.
    kind: shotgun
    cost: 1000
    weight: 11
    bulk: 5
    rof: 2
    capacity: 10
    fires: shotgun-shell
    spare: shotgun-shell
    attack: {damage: 2d, to-hit: 1}
  lmg:
    name: Light machine gun
    summary: The vehicle gun, carried by hand.
    kind: long-gun
    bulk: 5
    vehicle-part: lmg
    loaded: false
  mmg:
    name: Medium machine gun
    summary: The vehicle gun, which needs a sling to be carried.
    kind: long-gun
    bulk: 7
    vehicle-part: mmg
    loaded: false
  auto-shotgun:
    name: Auto-shotgun
    summary: The vehicle gun, which is too large for a scabbard.
    kind: long-gun
    bulk: 6
    vehicle-part: auto-shotgun
    loaded: false
  underslung-grenade-launcher:
    name: Underslung grenade launcher
    summary: A grenade tube that clips under a rifle's barrel.
    kind: launcher
    cost: 500
    weight: 2
    bulk: 2
    rof: 1
    capacity: 1
    fires: grenade-shell
    spare: grenade
    loaded: false
    needs: [assault-rifle, battle-rifle]
    rulings: [launchers]
  grenade-pistol:
    name: Grenade pistol
    summary: The same tube with a grip of its own.
    kind: launcher
    cost: 700
    weight: 2
    bulk: 2
    rof: 1
    capacity: 1
    fires: grenade-shell
    spare: grenade
    loaded: false
    one-handed: 0
    rulings: [launchers]
  rotary-grenade-launcher:
    name: Rotary grenade launcher
    summary: An outsized revolver for grenade shells.
    kind: launcher
    cost: 2000
    weight: 8
    bulk: 5
    rof: 2
    capacity: 6
    fires: grenade-shell
    spare: grenade
    loaded: false
    rulings: [launchers]
  rpg:
    name: RPG
    summary: A reloadable tube for unguided rockets.
    kind: launcher
    cost: 750
    weight: 15
    bulk: 6
    rof: 1
    capacity: 1
    fires: light-rocket
    spare: rocket
    loaded: false
    rulings: [launchers]
  missile-launcher:
    name: Missile launcher
    summary: A rocket tube that can also fire guided rockets.
    kind: launcher
    cost: 1750
    weight: 15
    bulk: 6
    rof: 1
    capacity: 1
    fires: light-rocket
    spare: rocket
    loaded: false
    guided: true
    rulings: [launchers]
  disposable-launcher:
    name: Disposable launcher
    summary: A rocket sealed in a tube that you throw away.
    kind: launcher
    cost: 500
    weight: 7.5
    bulk: 6
    rof: 1
    capacity: 1
    fires: light-rocket
    disposable: true
    rulings: [launchers]
  counterweighted-launcher:
    name: Counterweighted launcher
    summary: A disposable launcher that is safe to fire from inside a car.
    kind: launcher
    cost: 700
    weight: 7.5
    bulk: 6
    rof: 1
    capacity: 1
    fires: light-rocket
    disposable: true
    fires-from-inside: true
    rulings: [launchers]
  multi-launcher:
    name: Multi-launcher
    summary: A clip-fed rocket launcher that lets a pedestrian take on a car.
    kind: launcher
    cost: 2000
    weight: 26
    bulk: 8
    rof: 2
    capacity: 4
    fires: light-rocket
    spare: rocket
    loaded: false
    rulings: [launchers]

  # thrown is the range in feet. A slick covers slick-area square feet, acts on a car as the dropped load slick-load
  # does, and holds a pedestrian for slick-turns.
  frag-grenade:
    name: Frag grenade
    summary: Sprays shrapnel over a wide area.
    kind: grenade
    cost: 20
    weight: 1
    bulk: 1
    thrown: 50
    attack: {damage: 2d, blast: true, blast-radius: 20}
    rulings: [gear-gaps]
  he-grenade:
    name: HE grenade
    summary: Makes a strong blast in a small area.
    kind: grenade
    cost: 25
    weight: 1
    bulk: 1
    thrown: 50
    attack: {damage: 4d, blast: true, blast-radius: 5}
    rulings: [gear-gaps]
  molotov-cocktail:
    name: Molotov cocktail
    summary: A bottle of fuel with a burning rag.
    kind: grenade
    cost: 5
    weight: 1
    bulk: 1
    thrown: 50
    attack: {damage: 2d, blast: true, blast-radius: 5, fire: true, burn-time: 2, burn-damage: 2d}
    rulings: [gear-gaps]
  concussion-grenade:
    name: Concussion grenade
    summary: Stuns anyone close by without killing them.
    kind: grenade
    cost: 20
    weight: 1
    bulk: 1
    thrown: 50
    always-stuns: true
    attack: {damage: 5, blast: true, blast-radius: 5, stun: true}
    rulings: [gear-gaps]
  superlube-grenade:
    name: Superlube grenade
    summary: Makes a small oil slick that sends a car to a crash table, and on which nobody can stand.
    kind: grenade
    cost: 35
    weight: 1
    bulk: 1
    thrown: 50
    slick-area: 10
    slick-turns: 2
    slick-load: oil
    rulings: [gear-gaps]

# Ammunition that is not in a weapon. The bulk is for each shot or, for a magazine, for each full load started.
# A pouch for the same id cancels it.
spares:
  pistol-magazine: {name: Pistol magazine, bulk: 1, magazine: true}
  rifle-magazine: {name: Rifle magazine, bulk: 1, magazine: true}
  shotgun-shell: {name: Shotgun shell, bulk: 0.1}
  grenade: {name: Grenade shell, bulk: 1}
  rocket: {name: Rocket, bulk: 1}
