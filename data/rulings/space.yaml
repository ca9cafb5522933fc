# Measuring

footprint:
  title: How big things are
  text-says: Toy cars stand for the real ones, and no size is given.
  ruling: >-
    Every car is {value}`space.sizes.car-length` feet long and {value}`space.sizes.car-width` wide, and its position is
    that of its center. A person is {value}`space.sizes.person` feet across, and a piece of junk
    {value}`space.sizes.junk`.
  why: That is about a toy car at 1/64, and one size keeps the choice of model from being an advantage.
  invented: true

range:
  title: What to measure between
  text-says: Ranges are in feet, with no word on where the tape starts or ends.
  ruling: Range is the shortest gap between the two footprints. Round it to the nearest foot, with halves going up.
  why: The nearest points of two models are the easiest to find with a tape.
  invented: true

facing-hit:
  title: Which side a shot strikes
  text-says: Each side has its own armor, but nothing says which one a shot meets.
  ruling: >-
    Extend the target's diagonals to make four zones. The shot strikes the side whose zone holds the firer's center,
    and on a line the firer picks. You can aim only at the tires and window of that side.
  why: A car shows far more flank than nose, and the diagonals reward getting around it.
  invented: true

fixed-arc:
  title: The arc of a fixed weapon
  text-says: A fixed weapon fires the way that it faces, and its arc has no width.
  ruling: >-
    Looking from the firer's center, some part of the target must be within {value}`space.arcs.fixed`° of the way that
    the weapon points. A flamethrower has its cone instead.
  why: A bare line would start an argument over every shot, while a narrow wedge still makes you aim the car.
  invented: true

mount-arc:
  title: The arcs of mounts and windows
  text-says: Mounts have arcs in degrees, with no point to measure them from. Windows have none.
  ruling: >-
    Measure as for a fixed weapon. A mount covers half of its arc to either side, so 90° for a 180° mount, and a hand
    weapon at a window covers {value}`space.arcs.window`° to either side. A mount fires toward whichever of its own
    car's zones holds the target's center.
  why: One way of measuring then serves every weapon.
  invented: true

sight:
  title: Line of sight
  text-says: Concealment and smoke have penalties, but nothing says when they apply or what stops a shot.
  ruling: >-
    Look from the firer's center. If the line to the target's center is clear, the shot is open. If only a corner
    shows, the target is concealed, and if none does there is no shot. Walls, objects, cars and wrecks block a line that
    so much as touches them, but junk and people do not. Soft cover on the line conceals, and smoke on it gives the smoke penalty.
  why: A piece of thread settles it in five tries at most.
  invented: true

course:
  title: Same way, opposed or crossing
  text-says: Cars are taken to meet head-on, from behind or from the side, with no angles given.
  ruling: >-
    Two courses are the same way up to {value}`space.courses.same-way`° apart, and opposed from
    {value}`space.courses.opposed`° apart. Anything between is crossing. A stopped target counts as crossing too.
  why: It splits the compass into four equal quarters.
  invented: true

flame:
  title: Where a flame goes
  text-says: The cone has a length and a width, but no starting point.
  ruling: >-
    A fixed flamethrower's cone starts at the middle of its edge of the car, and a mounted one's at the car's center.
    It burns everything that it touches, unless that is out of sight. Junk burns only if it is the target.
  why: The template needs a place for its tip, and a wall should be a shelter.
  invented: true

blast-center:
  title: Where a blast is centered
  text-says: A blast weakens with distance, from a point that is not given. Misses go nowhere.
  ruling: >-
    Measure from the target's nearest point to the firer, or from where a mine or grenade lies. A thrown grenade that
    misses comes down {value}`space.grenade-miss` feet away, in a random direction: roll a die, where 1 is straight on and
    each point more is a sixth of a circle clockwise. Any other miss hits nothing. A wall is no shelter from a blast.
  why: A shell bursts where it strikes, and following every stray shot would slow the game.
  invented: true

reach:
  title: Within reach
  text-says: Some actions need you to be next to something, and no distance is given.
  ruling: >-
    To punch, give first aid, use an extinguisher or get into a car, the range must be {value}`space.reach` feet or less.
  why: That is a step and an arm, and about an inch on the table.
  invented: true

# Moving

move:
  title: Making the move
  text-says: Moves are in inches and ranges in feet, with no word on stopping short or on when you fire.
  ruling: >-
    Turn the move into feet by the scale: at 1/64, three inches are 16 feet. You must travel all of it, unless you hit
    something or crash. If you brake to 0, you are stopped from the end of that move, and until then you count as going
    {value}`space.paths.reverse.speed` mph at most. You may attack or drop a weapon anywhere along the way.
  why: Speed would carry no risk if a car could halt wherever it liked.
  invented: true

spacing:
  title: Room between maneuvers
  text-says: A turn may hold several maneuvers, at no stated places.
  ruling: >-
    Make your first maneuver anywhere in the move. Travel at least {value}`space.paths.spacing` feet before each
    further one. A car that has no distance to travel cannot maneuver.
  why: Otherwise a string of easy bends on one spot would beat the limit on a single bend.
  invented: true

bend-path:
  title: The path of a bend
  text-says: A bend has an angle, but no curve or pivot.
  ruling: Turn the car about its center. Nothing solid may be in the way of any part of the swing.
  why: It needs no template, and leaves the distance unchanged.
  invented: true

shunt-path:
  title: The path of a shunt, swerve or drift
  text-says: Each moves the car sideways, over no stated distance.
  ruling: >-
    A shunt is spread over the next {value}`space.paths.shunt` feet of the move, or over the rest if that is less. The
    sideways part of a swerve takes none of the move. A drift slides along its new course, with the nose turned into
    the bend.
  why: A car changes lane in about its own length, and what it would brush on the way has to be known.
  invented: true

reverse:
  title: Backing up
  text-says: There is no rule for reversing.
  ruling: >-
    If you start your turn stopped, you may back up, and you are stopped again at the end. All the way you count as
    going {value}`space.paths.reverse.speed` mph, but you need not use the whole move. The number of bends
    allowed is {value}`space.paths.reverse.bends`.
  why: A car with its nose against a wall would otherwise be out of the game.
  invented: true

evade-path:
  title: Where an evading car goes
  text-says: Evading includes a shunt, which might come before or after the attack.
  ruling: >-
    Settle the attack first, with the dice added to Hit Rating. The car may then shift up to
    {value}`maneuvers.evasion.sideways` feet along a clear line, keeping its heading. Against a ram or a flame, shift
    first and measure the attack again.
  why: >-
    If the shift came first, one die would take a car out of almost any fixed arc. Rams and flames have no roll to hit,
    so moving is the only defense.
  invented: true

skid-path:
  title: The path of a skid
  text-says: A skid has a length and an angle, but no line.
  ruling: >-
    Swing the nose by the skid's angle, or as far as there is room: toward the turn that failed, or the way that it is
    already swung, or else to a random side. Slide the car like that along its course. It meets anything there at its
    speed before the slide. After the last skid, line the nose up with the course again, unless the car has stopped.
  why: A car that has lost its grip goes where it was already going.
  invented: true

spin-path:
  title: The path of a spin
  text-says: A spin has a length, but no line.
  ruling: >-
    Move the car straight along its course. Each half-turn reverses its nose, and it stays as the last one leaves it.
  why: The tires are no longer steering.
  invented: true

roll-path:
  title: The path of a roll or vault
  text-says: A rolling car keeps moving, in no stated direction.
  ruling: >-
    Turn the car broadside, and move it along its course by its usual move each turn. A vault passes over cars and
    patches, but a wall or an object stops it, and so does a car that it would land on.
  why: A car rolls over its sides, and an arena's walls are built to keep it in.
  invented: true

fishtail-path:
  title: The path of a fishtail
  text-says: The rear swings by some feet, with no word on where the car goes next.
  ruling: >-
    Pivot the car about its nose, by {value}`space.paths.fishtails.minor`° for a minor fishtail and
    {value}`space.paths.fishtails.major`° for a major one, or as far as there is room. Its course turns with it.
  why: Those angles swing the tail by about the printed distances.
  invented: true

on-foot:
  title: Moving on foot
  text-says: People have a running distance, but no route, and no place to stand on leaving a car.
  ruling: >-
    Run by any route that is clear. On getting out, stand next to your seat. After ejecting, you are off the table
    until you land. Anyone who ends up under a car is moved to the nearest clear ground.
  why: People turn on the spot, so they need no maneuvers.
  invented: true

# Touching

contact:
  title: When things touch
  text-says: Collisions have damage, but nothing says where the cars end up or who struck whom.
  ruling: >-
    Whatever is moving is the striker, and halts {value}`space.contact.stops-short` foot before the place where it
    first touches. Each car is hit on the side whose zone holds the other's center, or the point touched if the other
    is an object. The same two things collide no more than once a turn: a second touch only ends the move.
  why: Most contacts are at a corner, which belongs to two sides, and the zones settle that.
  invented: true

contact-kind:
  title: Which kind of collision
  text-says: Collisions are named, with no angles to tell them apart.
  ruling: >-
    A blow to the other car's front is a head-on when the courses are opposed, and a T-bone when they are not. One to
    its rear is a rear-end, and one to its flank a T-bone. But when either car's flank is involved and the two lie at
    less than {value}`space.contact.glancing`° to each other, it is a sideswipe on both flanks, even with no shunt, and
    whichever way each is going. Flank against flank on the target's rear quarter is then a rear-corner sideswipe.
    A wall met at less than that angle is a fixed object, which hits that flank at
    {value}`space.contact.glancing-share|percent` of the car's speed and does not slow it.
  why: >-
    A scrape should not cost as much as a square hit. The angle decides, because a car that drives squarely into a door,
    a little off center, is in the other's flank zone and has the other in its own.
  invented: true

after-contact:
  title: Where cars go after a collision
  text-says: Nothing says whether a move goes on after a collision.
  ruling: >-
    A head-on, a rear-end, a T-bone or an object that holds ends the move. After a sideswipe, line the striker up with
    what it hit and finish the move. Only a shunt pushes the other car, and not if it wrecks it, since a wreck stops
    where it is. A car that is pushed halts at anything in its way, and hits it as a sliding car would.
  why: Only a glancing blow leaves the road ahead open.
  invented: true

objects:
  title: Walls and wrecks
  text-says: Objects have hit points, but no length, and no word on whether damage lasts.
  ruling: >-
    A wall is made of {value}`space.sizes.wall-section`-foot sections, each with the listed hit points, and damage to
    one lasts. The wall around an arena never breaks. A wreck lies where it came to rest, and its damage lasts too.
    Take it away at 0 HP.
  why: A car can then make a hole in a wall without leveling all of it.
  invented: true

junk:
  title: Where junk and debris land
  text-says: Junk lands at a set distance, in no stated direction, and debris has only an area.
  ruling: >-
    Space the pieces equally around a circle {value}`combat.wrecks.junk-feet` feet from the wreck, starting in a
    direction rolled as for a grenade. Move a piece outward until its ground is clear. Debris is a round patch next to the side that was hit.
  why: One roll then places everything.
  invented: true

patches:
  title: Where a dropped weapon lies
  text-says: A patch has a size, but no place, and its difficulty assumes a car close behind.
  ruling: >-
    Lay the patch backward from the tail. A car checks as its footprint first touches the patch, and only once a turn.
    For one round after the drop, the difficulty comes from that car's gap when it was dropped. After that, use the
    easiest band. A car that passes keeps to its path, and one that is spinning or being pushed has no check. A load
    that falls on a car counts when that car next moves, and one that falls on a pedestrian counts at once. Only travel
    meets a patch: swinging a nose or a tail over it does not.
  why: The difficulty stands for surprise, and an old patch surprises nobody.
  invented: true

mine-arming:
  title: When a mine is live
  text-says: Nothing keeps a mine from going off under the car that drops it.
  ruling: >-
    A mine becomes live when whoever dropped it has left its trigger area. From then on any car or person sets it off.
  why: You can lay one safely, but it does not know you when you come around again.
  invented: true

ground:
  title: When the ground counts
  text-says: Hazards and surfaces are listed, with no word on a car that is partly on one.
  ruling: >-
    A car is on dirt or in water while its center is. It checks for a curb, pothole or ditch as soon as it touches one.
    It takes a ramp only if its course is within {value}`space.contact.ramp`° of the ramp's line, and
    otherwise hits it as a wall. Measure a jump from the ramp's lip. A car that falls into a ditch is left at its near
    edge.
  why: A surface acts on the whole car, but one wheel is enough to find a pothole.
  invented: true

# Ending

goals:
  title: How a scenario is won
  text-says: A fight has prizes for the winner, but no rule for when it is over.
  ruling: >-
    A fight ends when one car is left fighting, or a racer's center enters the last gate. A car whose crew is on foot
    still counts while one of them is conscious. In a chase, the runners win by finishing or by beating every chaser,
    and otherwise the best chaser wins. Racers are placed by gates passed and then by distance to the next.
  why: Each goal can be read off the table at any moment.
  invented: true

off-the-map:
  title: Leaving an open map
  text-says: The table has edges, and nothing is said of them.
  ruling: A car whose center leaves a map with no wall around it is out of the fight.
  why: There is nowhere to put the model, and a car could otherwise hide off the table until time ran out.
  invented: true

stalemate:
  title: When nobody wins
  text-says: A fight has no time limit.
  ruling: >-
    A scenario ends after {value}`space.round-limit` rounds, unless it sets another limit. Rank the cars by the share
    of their hull that is left, with those still fighting first, unless the scenario's goal ranks them. Cars that are level take no place.
  why: Two careful drivers could otherwise circle all night.
  invented: true
