# Measuring

footprint:
  title: How big things are
  text-says: Toy cars stand for the real ones, and no size is given.
  ruling: >-
    Every car is {value}`space.sizes.car-length` feet long and {value}`space.sizes.car-width` feet wide, and counts as
    being wherever its center is. A person is {value}`space.sizes.person` feet across, and a piece of junk is
    {value}`space.sizes.junk` feet across.
  why: That is about the size of a toy car at 1/64. With one size for all, nobody gains by bringing a small model.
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
    Measure as you would for a fixed weapon. Half of a mount's arc lies to each side, so a 180° mount reaches 90° either
    way. A hand weapon at a window reaches {value}`space.arcs.window`° either way. If it matters which side of your car
    a mount is firing from, use the zone that the target's center is in.
  why: One way of measuring then serves every weapon.
  invented: true

sight:
  title: Line of sight
  text-says: Concealment and smoke have penalties, but nothing says when they apply or what stops a shot.
  ruling: >-
    Look from the firer's center. If the line to the target's center is clear, the shot is open. If only a corner
    shows, the target is concealed, and if none does there is no shot. Walls, objects, cars and wrecks block a line that
    so much as touches them, but junk and people do not. Soft cover on the line conceals, and smoke on it gives the smoke penalty.
  why: You can settle any shot with a piece of thread.
  invented: true

course:
  title: Same way, opposed or crossing
  text-says: Cars are taken to meet head-on, from behind or from the side, with no angles given.
  ruling: >-
    Two cars are going the same way if their courses are up to {value}`space.courses.same-way`° apart, and opposite ways
    if they are {value}`space.courses.opposed`° or more apart. Anything in between is crossing, and so is a stopped
    target.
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
    Measure from the point of the target that is nearest to the firer, or from where a mine or grenade lies. A thrown
    grenade that misses lands {value}`space.grenade-miss` feet away. Roll a die for the direction: a 1 is straight on, a
    2 is 60° clockwise from there, and so on around. Any other miss hits nothing. A wall is no shelter from a blast.
  why: A shell bursts where it strikes, and following every stray shot would slow the game.
  invented: true

reach:
  title: Within reach
  text-says: Some actions need you to be next to something, and no distance is given.
  ruling: >-
    You must be within {value}`space.reach` feet to throw a punch, give first aid, use an extinguisher or get into a
    car.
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
  text-says: You can make several maneuvers in a turn, but nothing says where.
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
  text-says: Each moves the car sideways, but nothing says how far it goes forward meanwhile.
  ruling: >-
    A shunt is spread over the next {value}`space.paths.shunt` feet of the move, or over the rest if that is less. The
    sideways part of a swerve takes none of the move. A drift slides along its new course, with the nose turned into
    the bend.
  why: A car changes lanes in about its own length, and you need to know what it might brush on the way.
  invented: true

reverse:
  title: Backing up
  text-says: There is no rule for reversing.
  ruling: >-
    If you start your turn stopped, you may back up, and you end the turn stopped again. You count as going
    {value}`space.paths.reverse.speed` mph, but you need not use the whole move. You may bend
    {value}`space.paths.reverse.bends|times` on the way.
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
    Swing the nose through the skid's angle, or as far as there is room. Swing it toward the turn that you failed. If
    you were not turning, swing it to the side that it is already on, or else pick a side at random. Then slide the car
    along its course. If it hits anything, use the speed that it had before the slide. After the last skid, straighten
    it up again, unless it has stopped.
  why: A car that has lost its grip goes where it was already going.
  invented: true

spin-path:
  title: The path of a spin
  text-says: A spin has a length, but no line.
  ruling: >-
    Move the car straight along its course. Each half-turn swaps its nose and tail, and it ends up facing whichever way
    the last one leaves it.
  why: The tires are no longer steering.
  invented: true

roll-path:
  title: The path of a roll or vault
  text-says: A rolling car keeps moving, but nothing says which way.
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
    Whichever thing is moving is the striker. Stop it {value}`space.contact.stops-short` foot short of touching. Each
    car is hit on the side whose zone the other's center is in. Against an object, go by the point that it touches. The
    same two things collide only once a turn, and if they touch again it just ends the move.
  why: Most contacts are at a corner, which belongs to two sides, and the zones settle that.
  invented: true

contact-kind:
  title: Which kind of collision
  text-says: Collisions are named, with no angles to tell them apart.
  ruling: >-
    Hitting the other car's front is a head-on if your courses are opposed, and a T-bone if they are not. Hitting its
    rear is a rear-end, and hitting its flank is a T-bone. But if either car is hit on the flank, and they lie at less
    than {value}`space.contact.glancing`° to each other, it is a sideswipe for both. That holds even with no shunt, and
    whichever way each is going. A sideswipe on the target's rear quarter is a rear-corner sideswipe. If you meet a wall
    at less than that angle, you scrape it: your flank hits a fixed object at
    {value}`space.contact.glancing-share|percent` of your speed, and you do not slow down.
  why: >-
    A scrape should not cost as much as a square hit. The zones alone cannot tell them apart, since they can put both
    cars on a flank even when one drives straight into the other's door.
  invented: true

after-contact:
  title: Where cars go after a collision
  text-says: Nothing says whether a move goes on after a collision.
  ruling: >-
    A head-on, a rear-end, a T-bone or an object that holds ends the move. After a sideswipe, line the striker up with
    what it hit and finish the move. Only a shunt pushes the other car aside, and a car that it wrecks stays where it
    is. A car that is pushed halts at anything in its way, and hits it as a sliding car would.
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
  text-says: Junk lands a set distance away, but nothing says in which direction. Debris has an area, but no shape.
  ruling: >-
    Space the pieces equally around a circle {value}`combat.wrecks.junk-feet` feet from the wreck, starting in a
    direction rolled as for a grenade. Move a piece outward until its ground is clear. Debris is a round patch next to the side that was hit.
  why: One roll then places everything.
  invented: true

patches:
  title: Where a dropped weapon lies
  text-says: A patch has a size, but no place, and its difficulty assumes a car close behind.
  ruling: >-
    Lay the patch backward from your tail. A car checks when it first touches the patch, and only once a turn. For the
    first round, the difficulty depends on how far away that car was when the load fell. After that, use the easiest
    band. A car that passes keeps to its path, and one that is spinning or being pushed gets no check. If a load falls
    on a car, it checks when it next moves, but a pedestrian is caught at once. You have to drive into a patch: just
    swinging your nose or tail over it does nothing.
  why: What makes a load hard to avoid is surprise, and an old patch surprises nobody.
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
    and otherwise the best chaser wins: the one with the largest share of hull left, and then the one that last harmed a
    runner. Racers are placed by gates passed and then by distance to the next.
  why: You can check any of these at a glance, at any point in the game.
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
    A scenario ends after {value}`space.round-limit` rounds, unless it sets its own limit. If its goal does not rank the
    cars, put those that are still fighting first, and then go by the share of hull that each has left. Cars that tie do
    not place.
  why: Two careful drivers could otherwise circle all night.
  invented: true
