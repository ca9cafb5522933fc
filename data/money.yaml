# Prizes, fame and bills. Money is in yen.

prize-step: 1000       # the cars' combined price is rounded down to a multiple of this
resale: 0.5            # the share of the list price that a shop pays
healing: 2500          # for each wound, if the group pays for healing
sponsor-fame: 2500     # the fame at which sponsors notice a driver

income:
  prize: {name: Prize money, how: "Win an event. Most events also let you strip the cars that you destroyed."}
  salvage: {name: Salvage, how: "Wreck a car and take it to a chop shop. Where duels are illegal, expect the highway patrol within minutes."}
  sponsors: {name: Sponsors, how: "Get famous, wear the logo, and keep winning."}
  hired-work: {name: Hired work, how: "Escort a convoy, chase a bounty or carry a parcel with no questions asked. The referee sets the fee."}
  gambling: {name: Gambling, how: "Bet on a fight as you would on a horse, where the law allows it. The referee sets the odds."}
  selling: {name: Selling, how: "Haggle with another player, or take what a shop offers."}

# The share of the prize that each place earns as fame, from first place down.
places:
  - {name: First place, share: 0.5}
  - {name: Second place, share: 0.25}
  - {name: Third place, share: 0.1}

# counts        `once` in an event, `each` time, as a `kill`, or as a detail `of-kill` that is counted on another line
# group         only one line of a group can apply to a driver, or to a kill
# victim-fame   the least fame that the beaten driver must have
events:
  kills: {name: Kill scored by your car, fame: 100, counts: kill}
  foot-kills: {name: Kill scored on foot, fame: 100, counts: kill}
  famous: {name: Famous victim, fame: 200, counts: of-kill, group: victim, victim-fame: 2500}
  very-famous: {name: Very famous victim, fame: 300, counts: of-kill, group: victim, victim-fame: 3500}
  helpless: {name: Victim could neither move nor fire, fame: -250, counts: of-kill}
  hand-weapons: {name: Attacked with hand weapons, fame: 50}
  wrecked-unhurt: {name: "Lost your car, unhurt", fame: -50, group: wrecked}
  wrecked-wounded: {name: "Lost your car, wounded", fame: -100, group: wrecked}
  left-car: {name: Left a car that could move and fire, fame: -50}
  left-arena: {name: Fled the arena able to move and fire, fame: -50}
  pedestrians: {name: Killed an unarmed pedestrian, fame: -1000, counts: each}
  illegal: {name: Caught with illegal equipment, fame: -1000}

# Earned once, when a driver's career reaches that many kills.
milestones:
  - {kills: 5, fame: 500}
  - {kills: 10, fame: 1500}
