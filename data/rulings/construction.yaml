# This edition's rulings on building a car and equipping its crew.

table-header:
  title: Reading the power and weight table
  text-says: The headings of the table are jumbled in print.
  ruling: >-
    Find the row by power and the column by weight, which runs from {value}`catalogue.performance.lightest` lb up to
    {value}`catalogue.performance.columns.-1.up-to`. Use the car's weight in whole pounds. Each MPG penalty belongs to
    the column that it is printed above. Round the car's range down to a whole mile.
  why: Read this way, the table gives the printed top speeds of the Firebug and the Typhoon.

table-rows:
  title: Power between two rows
  text-says: The rows go up by 500 and stop at 9,000.
  ruling: >-
    Use the highest row that your power reaches. Anything past the last row uses that row.
  why: A car should get only the performance that it has paid for.
  other-reading: Use the nearest row.

table-x:
  title: Cars that the power table leaves out
  text-says: The original never explains the X cells, or weights outside its columns.
  ruling: >-
    A car under {value}`catalogue.performance.lightest` lb uses the first column. A car on an X, or over
    {value}`catalogue.performance.columns.-1.up-to` lb, cannot move and is illegal, whatever bonuses it has.
  why: A bare Subcompact weighs only 1,750 lb, and the X cells all lie where little power meets great weight.

overweight:
  title: Overweight cars
  text-says: Top speed and acceleration drop by 5 for each 100 lb over the maximum, with weight rounded to the nearest
    50.
  ruling: >-
    An overweight car is legal. Round its weight to the nearest {value}`catalogue.performance.overweight-rounding` lb,
    with halves going up, but do not round its maximum. Each full {value}`catalogue.performance.overweight-step` lb over
    takes {value}`catalogue.performance.overweight-penalty` mph off both top speed and acceleration.
  why: This turns the Typhoon's 135 and 25 into its printed 130 and 20.
  other-reading: Ban any car that weighs more than its maximum.
  switch:
    default: allowed
    choices:
      allowed: An overweight car is slower but legal
      forbidden: An overweight car is illegal
    instead:
      forbidden: >-
        A car that weighs more than its maximum is illegal, so the rest of this section does not apply.

immobile:
  title: Cars too heavy to move
  text-says: Nothing limits the overweight penalty.
  ruling: A car whose acceleration or top speed falls to 0 is illegal.
  why: The engine damage table treats a car that cannot accelerate as having lost power.
  other-reading: Never let either figure fall below 5.

crew:
  title: What the crew weighs
  text-says: A person weighs 150 lb and fills 3 spaces.
  ruling: People and their gear add nothing to a car's cost, weight or spaces. The driver's seat comes with the
    car, and everyone else needs a seat of their own.
  why: The Skeeter's printed weight has no driver in it, and the Firebug has no room for one.
  other-reading: Add 150 lb for each person, and 3 interior spaces for the driver.
  switch:
    default: weightless
    choices:
      weightless: The crew adds no weight or spaces
      counted: Each person adds weight, and the driver takes spaces
    instead:
      counted: >-
        Each person adds {value}`gear.person.weight` lb to the car's weight, and the driver takes
        {value}`gear.person.spaces` interior spaces.

body-list:
  title: Which bodies exist
  text-says: The building steps mention pickups, SUVs and a minivan, and leave out the Subcompact.
  ruling: >-
    You can buy the five bodies that have statistics. A Midsize has {value}`catalogue.bodies.midsize.hp` HP, although
    the original's list of sample HP says 50.
  why: The Vulture's 45 HP is 40 plus its roll cage.

body-option:
  title: Hatchbacks, wagons and trucks
  text-says: These options move the cargo spaces, plus 2, to another zone.
  ruling: Take at most one option, from those that your body lists. It weighs nothing and leaves no cargo zone.
  why: That gives the Firebug its printed 12 interior spaces.

layout:
  title: Mid and rear engines
  text-says: Moving the engine is described twice, in different ways.
  ruling: >-
    Moving the engine is free. The bay keeps its size, and the cargo zone moves to the nose and loses
    {value}`catalogue.layouts.rear.cargo-lost` spaces, but always keeps at least
    {value}`catalogue.layouts.rear.least-cargo`. A mid engine takes hits as a rear engine does.
  why: This satisfies both descriptions.

light-chassis:
  title: The light chassis
  text-says: The Light and Medium rows of the chassis table run together.
  ruling: >-
    A light chassis is {value}`catalogue.chassis.light.hp-bonus|signed` HP and {value}`catalogue.chassis.light.cost|yen`
    on the price. It changes the maximum weight by {value}`catalogue.chassis.light.max-weight-share|percent`, and the
    body's own weight by {value}`catalogue.chassis.light.weight-share|percent`. A medium chassis is free, and changes
    nothing.
  why: This follows the order of the printed cells.
  other-reading: It sheds only 10%, because as printed it can carry more than a medium chassis.
  switch:
    default: as-printed
    choices:
      as-printed: Sheds the printed share of the body's weight
      modest: Sheds only as large a share as it loses in maximum weight
    instead:
      modest: >-
        A light chassis changes the body's weight by only
        {value}`catalogue.chassis.light.modest-weight-share|percent`.

spaces:
  title: Fitting things in
  text-says: Some items take half a space, and no rule covers a zone that overflows.
  ruling: Add up each zone exactly, halves included. The total must fit. The powerplant goes in the engine bay.
  why: The Typhoon counts four half spaces as 2.

zones:
  title: Where things go
  text-says: Few items are given a place, and guns can face any direction.
  ruling: Seats, roll cages, gun controls and freeze foam go in the interior. Anything else can go in any zone.
    A fixed weapon faces the front, rear, left or right, and is never on the roof.
  why: The Skeeter keeps its gun in the engine bay.

handling:
  title: Handling dice
  text-says: An average car has 1 handling die, but the example for the Drive skill counts only the bonuses.
  ruling: >-
    A car has {value}`catalogue.performance.handling-dice` die plus its bonuses. The total can be 0.
  why: The sample cars print handling as a bonus with a sign, which must be added to something.
  other-reading: Count only the bonuses, with a minimum of 1 die.
  switch:
    default: one-plus-bonuses
    choices:
      one-plus-bonuses: One die plus the bonuses
      bonuses-only: The bonuses alone, and at least one die
    instead:
      bonuses-only: >-
        A car's handling dice are its bonuses alone, but it always has at least one.

multi-motor:
  title: More than one motor
  text-says: Cars can have several motors, but there are no rules for it.
  ruling: Fit any mix of electric motors and add up their cost, weight, spaces and power. A gasoline car has exactly
    one engine and no motors.
  why: The construction chapter opens with a twin-motor car.

in-hub:
  title: In-hub motors
  text-says: There is one motor in each wheel, and they give half power.
  ruling: >-
    Use {value}`catalogue.upgrades.in-hub.unit-count` Micro or {value}`catalogue.upgrades.in-hub.unit-count` Small
    motors. They keep their full cost and weight, and take no spaces.
  why: The Skeeter is built this way.

upgrades:
  title: Combining upgrades
  text-says: The original does not say how upgrades stack.
  ruling: >-
    Buy each upgrade once, for the whole powerplant, and only if it is made for that kind. An engine has one valve
    system at most. Every percentage, even the supercharger's, is taken from base power. A price that is a percentage
    comes from the list price of the whole powerplant, and for five valves it is
    {value}`catalogue.upgrades.five-valve.cost-share|percent`. Upgrades take no weight or space.
  why: Most of the upgrades say that they work from base power.
  other-reading: Apply each percentage to the result of the last.

ultralight:
  title: Ultralight power packs
  text-says: They lighten the batteries, which have no weight of their own.
  ruling: >-
    They lighten the motors instead. The weight of every motor changes by
    {value}`catalogue.upgrades.ultralight-power-packs.weight-share|percent`.
  why: That gives the Skeeter's printed weight, if its motors are Micro.

electric-bonus:
  title: The electric acceleration bonus
  text-says: Motors add 5 to acceleration, to a maximum of 35.
  ruling: >-
    The limit of {value}`catalogue.performance.electric-cap` mph applies only to this bonus. Slicks can take a car past
    it.
  why: The limit appears only in the sentence about motors. The printed Firebug leaves the bonus out altogether.
  other-reading: No car accelerates faster than 35.

turbo:
  title: Turbochargers
  text-says: Turbos lag, and the second one has no price.
  ruling: >-
    Fit up to {value}`catalogue.upgrades.turbocharger.most`, each at its full price. The first adds
    {value}`catalogue.performance.turbo-power.1` power and the second {value}`catalogue.performance.turbo-power.2`. Only
    hybrids count toward the car's usual figures. A plain turbo kicks in after a turn at full acceleration, or at top
    speed or more.
  why: The sheet should show what the car can always do, and a car at top speed cannot accelerate to keep its turbo
    spinning.
  other-reading: Ignore lag.

boosts:
  title: Nitrous and superconductors
  text-says: Superconductors have no power figure, and neither boost has a duration.
  ruling: >-
    For one turn, nitrous adds {value}`catalogue.upgrades.nitrous.boost` power and superconductors add
    {value}`catalogue.upgrades.superconductors.boost`. You can open one tank a turn. Tanks weigh nothing, and a
    cryogenic tank takes {value}`catalogue.accessories.cryo-tank.spaces` of a space.
  why: The original calls superconductors the electric version of nitrous.
  invented: true

fuel:
  title: Fuel tanks
  text-says: Tanks are priced by the gallon, with no limits on size and no word on the fuel inside.
  ruling: An engine needs one tank of at least 1 whole gallon, and motors take none. The price and weight include
    the first fill. A tank takes no spaces.
  why: The Typhoon lists no spaces for its tank.

engine-oddities:
  title: Odd engine figures
  text-says: The 150ci has twice the power of the 100ci, and the Typhoon's engine has 16 HP where the table says
    14.
  ruling: Use the engine table as printed, even where a sample car disagrees. Upgrades add no HP.
  why: The sample cars are marked as out of date, and the table is not.

off-road:
  title: Off-road suspension
  text-says: It is unclear which top speed penalty applies on a road.
  ruling: >-
    The car keeps {value}`catalogue.suspension-modifiers.off-road.top-speed-factor|percent` of its top speed, on the
    road and off it. It adds {value}`catalogue.suspension-modifiers.off-road.cost-share|percent` to the price of the
    suspension, or costs {value}`catalogue.suspension-modifiers.off-road.least-cost|yen` on a standard one.
  why: The original has just been speaking of the 10% penalty, so we take that to be the one it means.
  other-reading: There is no penalty on a road.

tires:
  title: Tire prices and treads
  text-says: The original does not price an upgrade from standard tires, say what fireproofing is 50% of, or cover mixed
    treads.
  ruling: >-
    Standard tires are free and others cost their full price. Fireproofing adds
    {value}`catalogue.tire-modifiers.fireproof.cost-share|percent` of the tires' list price, which for standard ones is
    {value}`catalogue.tires.standard.list-price|yen`. Choose one tread at most. On a road, racing tires add
    {value}`catalogue.tire-modifiers.racing.handling` dice, slicks {value}`catalogue.tire-modifiers.slicks.handling`,
    rally tires {value}`catalogue.tire-modifiers.rally.handling`, and off-road tires none.
  why: The original offers no trade-in, and a tire has only one tread.
  other-reading: Take {value}`catalogue.tires.standard.list-price|yen` off for the standard set.

slicks-on-dirt:
  title: Slicks on dirt
  text-says: Slicks add handling in dry climates, and no surface is named.
  ruling: Slicks keep their handling bonus on dry dirt.
  why: Racing tires are expressly limited to roads, and slicks are not.
  other-reading: They grip only on pavement.

plastic-dv:
  title: Plastic armor
  text-says: Plastic is printed with DV 25 and 3 HP a layer.
  ruling: >-
    The two figures were printed the wrong way around. Plastic has DV {value}`catalogue.materials.plastic.dv` and
    {value}`catalogue.materials.plastic.hp` HP a layer.
  why: No die can roll 25, and the original says that plastic stops more than steel but wears faster.

armor-units:
  title: Points and layers
  text-says: Armor comes in both points and layers, and steel has 5 HP among the samples but 30 in its own entry.
  ruling: A point is a layer, and you buy layers for each facing. Each material has the HP in its own entry. The roof cannot be armored.
  why: The changelog says that armor HP went up.

armor-max:
  title: Composite armor
  text-says: A composite uses the largest Max of its materials.
  ruling: >-
    The largest Max among its materials limits the whole facing, and not each material by itself. List layers from the
    outside in. The outermost layer that survives gives the DV.
  why: The original's example has 7 layers of steel, and the Typhoon's rear has 7 in all.

luxury-steel:
  title: The Luxury's own steel
  text-says: A Luxury comes with a layer of steel.
  ruling: >-
    It has one layer on all five facings, under any others, and this costs and weighs nothing. It counts toward the Max,
    and lets you buy steel wheelguards.
  why: The original names no facing, so none is left out.
  other-reading: The underbody has none.

armor-treatments:
  title: Fireproof and reactive armor
  text-says: Fireproofing has no unit, and reactive armor has no underbody price.
  ruling: Both need at least one layer under them. Pay for fireproofing on every layer of the facing, even a Luxury's
    own. Pay for reactive armor once a facing. It cannot go on the underbody.
  why: Every other armor price is for one layer, but reactive armor is priced by facing.
  other-reading: Pay for fireproofing once a facing.

windows:
  title: Window armor
  text-says: It is unclear whether you buy it for the car or for a side, and it has no DV.
  ruling: >-
    Buy it for each of the four sides, in 1 to {value}`catalogue.windows.alloy.max-layers` layers of one material.
    Rolling windows cost {value}`catalogue.window-modifiers.rolling.cost|yen` a side. Alloy protects as steel does, and
    polycarbonate as plastic does.
  why: The penalty for alloy applies to one side at a time.
  other-reading: One purchase covers every window.

wheelguards:
  title: Wheelguards
  text-says: It is unclear whether you buy them for a tire or for a side.
  ruling: >-
    Buy them for the left or right side, in 1 to {value}`catalogue.wheelguards.max-layers` layers of one material that
    is in that side's armor.
  why: They have to match the side armor, which is bought by the side.
  other-reading: Buy them for each tire.

component-armor:
  title: Component armor and insulation
  text-says: Component armor has no DV, and what counts as a component is vague.
  ruling: >-
    Any motor, engine, item in a zone or lot of ammunition can have up to {value}`catalogue.component-armor.max-layers`
    layers, which protect as plastic does. Insulation costs {value}`catalogue.fireproof-insulation.cost|yen` for each
    space that the item fills, rounded up and at least 1. A gun's ammunition is protected separately. A mount and all
    that it holds are protected as one item.
  why: The Vulture armors its turret as a whole.

facing-letters:
  title: R and r in the sample cars
  text-says: The original uses R for right and r for rear.
  ruling: The Skeeter, Firebug and Vulture print R for the rear and r for the right.
  why: Read that way, each has the same armor on its left and right.

ap-sign:
  title: The sign of armor piercing
  text-says: Negative numbers are said to be good, yet the HMG has 1 and armor-piercing rounds add 2.
  ruling: >-
    The HMG has pierce {value}`catalogue.guns.hmg.attack.pierce|signed`, and armor-piercing rounds add
    {value}`catalogue.ammo-types.armor-piercing.pierce` more. The auto-shotgun has pierce
    {value}`catalogue.guns.auto-shotgun.attack.pierce|signed`, which is a handicap. Pierce is the original's AP with its
    sign reversed.
  why: The HMG and the rounds are both described as good against armor.

rof:
  title: Choosing a rate of fire
  text-says: Machine guns list a range of rates.
  ruling: Pick one whole number in the range when you buy the gun. It never changes.
  why: The sample cars name guns such as the LMG6.

ammo:
  title: Buying ammunition
  text-says: The original does not say what to do with a box that is partly full, or whether guns come loaded.
  ruling: >-
    Guns come empty. Pay for each round. A box that is partly full takes as much space and weight as a full one. A gun
    takes only the types that it can fire, and the Gatling gun uses MMG rounds.
  why: Prices are given by the round, but space and weight by the box.
  other-reading: Count the weight of each round.

ammo-location:
  title: Where ammunition goes
  text-says: Ammunition must be beside its gun, but you are also told to keep it under armor.
  ruling: Keep it with the gun or in the engine bay. An exterior gun can feed from any zone.
  why: This allows every place that the original suggests.
  other-reading: It can go anywhere.

drums:
  title: Auto-shotgun drums
  text-says: The gun takes drums of 30, but shells come in boxes of 75.
  ruling: >-
    You need a drum for every {value}`catalogue.drums.shotgun-drum.holds` shells of one type, and another for any left
    over. A loaded drum weighs {value}`catalogue.drums.shotgun-drum.weight` lb and stays with the gun. The first is free
    and takes no space. Each one after that costs {value}`catalogue.drums.shotgun-drum.cost|yen`, and takes
    {value}`catalogue.drums.shotgun-drum.spaces` of a space. The shells cost extra. You can carry a box of
    {value}`catalogue.accessories.shotgun-shell-box.spare-rounds` spare HE shells, but you can refill drums from it only
    in a garage.
  why: A box weighs 15 lb, so 30 shells weigh 6.

flamethrower:
  title: Flamethrower fuel
  text-says: The fuel has no price, and the description stops in mid-sentence.
  ruling: >-
    Buy the fuel as ammunition. Each shot costs {value}`catalogue.ammunition.flamethrower-fuel.round-cost|yen`, weighs
    {value}`catalogue.ammunition.flamethrower-fuel.weight` lb and takes
    {value}`catalogue.ammunition.flamethrower-fuel.spaces` space, in any zone. It deals fire damage.
  why: Dropped napalm costs {value}`catalogue.loads.napalm.cost|yen` a use, and the Firebug carries its fuel inside.

rockets:
  title: Rockets need no launcher
  text-says: No launcher is listed.
  ruling: Each rocket is a weapon that fires once. It has one warhead and can have one guidance kit, which adds
    only to its cost.
  why: The Vulture lists rockets and no launcher.

dispensers:
  title: Dispensers
  text-says: A dispenser takes more space for each use. It is unclear whether it also costs and weighs more.
  ruling: >-
    More uses make a dispenser bigger, but it weighs and costs the same. A dispenser holds at least one use, and its
    load weighs nothing. It faces the rear and cannot be in a mount or in the nose, which is the engine bay of a
    front-engined car and the cargo zone of any other.
  why: That gives the Skeeter's printed 2,131 lb, if its motors are Micro.
  other-reading: Price and weight grow with uses too.

loads:
  title: Dispenser loads
  text-says: The original does not cover mixed loads, and some loads have no price or size.
  ruling: >-
    A dispenser can hold any mix of its own loads. Smoke costs {value}`catalogue.loads.smoke.cost|yen` plus each
    additive, and cannot be both infrared and fouler. Debris is free, and covers
    {value}`catalogue.loads.debris.width` by {value}`catalogue.loads.debris.length` ft.
  why: Loads are priced by the use, so each use can differ. Debris falls from the same hopper as spikes.
  other-reading: Each dispenser holds one kind.
  invented: true

spike-strip:
  title: Spike strips
  text-says: The strip has no price, and its dropper has no weight or size.
  ruling: >-
    A strip costs {value}`catalogue.loads.spike-strip.cost|yen`. The dropper holds just
    {value}`catalogue.dispensers.spike-strip-dropper.max-uses` of them. It weighs
    {value}`catalogue.dispensers.spike-strip-dropper.weight` lb and takes
    {value}`catalogue.dispensers.spike-strip-dropper.spaces-per-use` space.
  why: These match explosive spikes and a solid dispenser with one use.
  invented: true

mount-size:
  title: The size of a mount
  text-says: Mounts are priced by the space, without saying which spaces.
  ruling: >-
    A mount takes {value}`catalogue.mounts.turret.spaces` exterior space for itself, plus room for the weapons and
    ammunition in it. Round that up for its price and weight, but not for the room that it takes. A pintle is sized in
    the same way, but always costs {value}`catalogue.mounts.pintle.cost|yen`.
  why: The original counts the turret's own space along with its contents.
  other-reading: Pay only for the contents.

mount-position:
  title: Where mounts go
  text-says: Turrets can go on the roof, hood, trunk or sides, with no limit on their number.
  ruling: >-
    The roof, hood, left, right, trunk and bed each take one mount, which must hold a weapon. Only a car with no body
    option has a trunk, and only a truck has a bed. A turret on a bed covers
    {value}`catalogue.mounts.turret.positions.bed.arc`°. A car with a sunroof cannot have a roof turret.
  why: A bed is where a trunk would be, so it has the same arc.
  invented: true

pintle:
  title: Pintles
  text-says: Their limits are spread over several entries.
  ruling: >-
    A pintle goes on a truck bed, or on a roof that has a sunroof. It cannot hold an autocannon or rockets. Choose which
    way its {value}`catalogue.mounts.pintle.positions.bed.arc`° arc faces when you buy it.
  why: This gathers the printed limits in one place.

firelink:
  title: What can be firelinked
  text-says: The original does not say which weapons can be linked.
  ruling: >-
    Link 2 to {value}`catalogue.firelink.most` guns or dispensers that share a mount, or are fixed and face the same
    way. Each can be in one link. Rockets link with each other for free, and cannot join a paid link.
  why: Linked weapons fire at one target.
  other-reading: Link weapons with any facings.

gunners:
  title: Gunners and their seats
  text-says: It is unclear which weapons count toward gun controls, and where gunners sit.
  ruling: >-
    Each set of controls costs {value}`catalogue.accessories.gun-controls.cost-per-weapon|yen` for every gun, rocket and
    dispenser aboard. Each set of controls and each pintle needs its own seat, apart from the driver's. Wire-guided
    rockets need controls.
  why: The Vulture and the Typhoon each have a passenger seat beside their controls.

seats:
  title: Seats
  text-says: The fourth seat is free, but no plain seat costs anything.
  ruling: >-
    Once you have {value}`catalogue.accessories.passenger-seat.free-copy` plain seats, one of them weighs nothing and
    takes no space. Safety and ejection seats are complete seats, and the driver's versions take no space.
  why: A plain seat costs only weight and space, so that is all that "free" can mean.

accessories:
  title: Accessories
  text-says: The original does not cover duplicates or all prerequisites, and leaves out some figures.
  ruling: >-
    If no weight or size is given, the part has none. You can buy only one of each, apart from passenger seats of any
    kind, gun controls, tanks and shell boxes. A car has at most one roll cage, one driver's seat and one front ram. An
    add-on needs the part that it adds to. A front explosive ram needs the plain bumper, and a rear one needs nothing
    and costs {value}`catalogue.accessories.rear-explosive-ram.cost|yen`.
  why: Stacking copies would give bonuses that the original never offers.

unstatted:
  title: Parts that are only mentioned
  text-says: Spare tires, fridges and flares are named but never described.
  ruling: Spare tires, fridges and flares cannot be installed.
  why: They have no price, weight or effect.

part-hp:
  title: HP of other parts
  text-says: The list of sample HP gives figures for only some parts.
  ruling: >-
    A Gatling gun has {value}`catalogue.guns.gatling-gun.hp` HP. We have rated flamethrowers, dispensers, mounts and
    accessories in the same way, and the catalogue gives the HP of each.
  why: The original gives the lighter guns that many HP.
  invented: true

bulk:
  title: Carrying bulky weapons
  text-says: A person carries 6 BU, and four weapons are bulkier than that.
  ruling: >-
    A weapon of more than {value}`gear.person.carry-bulk` BU needs a sling, which cuts its BU to
    {value}`gear.equipment.sling.sling-factor|percent`. Containers add to what you can carry. The
    {value}`gear.person.carry-weight` lb limit covers everything, even what you wear.
  why: The sling is the only printed way to carry them.

scabbard:
  title: Shotgun scabbards
  text-says: A scabbard holds a shotgun and does not count as your one sling. Its effect on bulk is not given.
  ruling: >-
    A scabbard works as a sling, and cuts its shotgun's BU to {value}`gear.equipment.shotgun-scabbard.sling-factor|percent`.
  why: It is listed as a kind of sling, and would otherwise do nothing for a load.
  other-reading: It only frees your hands.

gear-gaps:
  title: Missing gear figures
  text-says: Some gear has no weight or BU.
  ruling: >-
    The anti-vehicular rifle weighs {value}`gear.weapons.anti-vehicular-rifle.weight` lb. A grenade or a pound of C4 is
    {value}`gear.weapons.frag-grenade.weight` lb and {value}`gear.weapons.frag-grenade.bulk` BU. A trauma kit is
    {value}`gear.equipment.trauma-kit.bulk` BU, and a spike strip {value}`gear.equipment.spike-strip.bulk`. Anything
    else that has no figure counts for nothing.
  why: These follow the most similar gear that has figures.
  invented: true

hand-ammo:
  title: Ammunition for hand weapons
  text-says: No prices are given for it.
  ruling: >-
    Firearms come loaded. Launchers come empty, unless they are disposable. Refills cost the same as the matching
    vehicle ammunition. Pistol and PDW rounds cost {value}`gear.weapons.light-pistol.round-cost|yen`, and the
    anti-vehicular rifle uses HMG rounds.
  why: Most hand weapons are said to fire the same rounds as a vehicle gun.
  invented: true

launcher-ammo:
  title: Buying and carrying spare ammunition
  text-says: Reloading takes a turn, and pouches hold magazines and shells. Spare ammunition has no weight or BU.
  ruling: >-
    You can reload only with what you bought and are carrying. Rockets and warheads cost their printed prices. A
    weapon's weight and BU include one full load. Spare shots weigh what they do in a car, and a pistol or PDW round
    weighs {value}`gear.weapons.light-pistol.round-weight` lb. For bulk, count {value}`gear.spares.pistol-magazine.bulk`
    BU for a pistol magazine, {value}`gear.spares.rifle-magazine.bulk` for any other magazine,
    {value}`gear.spares.rocket.bulk` for a rocket, {value}`gear.spares.grenade.bulk` for a grenade shell and
    {value}`gear.spares.shotgun-shell.bulk` for a shotgun shell. A grenade shell fits in a grenade pouch.
  why: Otherwise a launcher's rockets would be free, and magazine pouches and bandoliers would do nothing.
  other-reading: Spare bullets are too cheap and small to count.
  invented: true

launchers:
  title: What hand launchers fire
  text-says: Their damage is given only as Grenade or Rocket.
  ruling: >-
    They fire grenade launcher shells or light rockets. Only the missile launcher, at
    {value}`gear.weapons.missile-launcher.cost|yen`, can fire guided ones.
  why: Both are 40 mm, the size given for hand grenade launchers.

assault-cannon:
  title: The assault cannon
  text-says: It deals 4d−3 and has no AP.
  ruling: >-
    It keeps its printed damage, and gains pierce {value}`gear.weapons.assault-cannon.attack.pierce|signed`.
  why: It fires autocannon shells, which have AP −3.
  other-reading: It deals 4d with AP −3.

pistol-damage:
  title: Automatic pistols
  text-says: The machine pistol and submachine gun hit harder than pistols that fire the same rounds.
  ruling: The machine pistol and submachine gun keep their printed damage, though it beats that of a pistol.
  why: The figures are odd, but they break no other rule.

goggles:
  title: Night vision goggles
  text-says: They cancel a −4 night penalty that appears nowhere else.
  ruling: They stop night from doubling your targeting penalties.
  why: That is what night does in the targeting table.
