folder: Subterfuge
type: harpSkill
system: { category: subterfuge, fumbles: physical, certainty: recalled }
documents:
  - name: Ambush
    description: A success adds its ranks to a melee critical on an unaware foe, past the size's cap.
    system: { firstStat: sd, secondStat: ag, method: allOrNothing, fumbles: moving }
  - name: Disguise
    description: Changing a look.
    system: { firstStat: pr, secondStat: sd, method: opposed, fumbles: influence }
  - name: Locks & Traps
    description: Opening locks, and finding and disarming traps.
    system: { firstStat: in, secondStat: ag, method: allOrNothing }
  - name: Pick Pockets
    description: Lifting small things unnoticed.
    system: { firstStat: ag, secondStat: qu, method: allOrNothing }
  - name: Poisoning
    description: Knowing, brewing and placing poisons.
    system: { firstStat: in, secondStat: sd, method: allOrNothing }
  - name: Sniping
    description: As Ambush, for missiles.
    system: { firstStat: sd, secondStat: ag, method: allOrNothing, fumbles: moving }
  - name: Stalking & Hiding
    description: Moving and keeping still unseen.
    system: { firstStat: sd, secondStat: ag, method: opposed, fumbles: moving }
  - name: Streetwise
    description: Finding people and news in a town.
    system: { firstStat: pr, secondStat: in, method: allOrNothing, fumbles: influence }
  - name: Trickery
    description: Sleight of hand and misdirection.
    system: { firstStat: pr, secondStat: sd, method: opposed }
