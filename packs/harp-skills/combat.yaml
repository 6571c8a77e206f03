folder: Combat
type: harpSkill
system: { category: combat, fumbles: combat, certainty: recalled }
documents:
  - name: Short Blades
    description: "A weapon group: dagger, dirk, short sword."
    system: { firstStat: st, secondStat: ag, method: attack, kind: weapon, certainty: confirmed }
  - name: Axes
    description: "A weapon group: hand axe, tomahawk."
    system: { firstStat: st, secondStat: ag, method: attack, kind: weapon, certainty: confirmed }
  - name: Clubs
    description: "A weapon group: club, mace, war hammer."
    system: { firstStat: st, secondStat: ag, method: attack, kind: weapon, certainty: confirmed }
  - name: Long Blades
    description: "A weapon group: broadsword, long sword, scimitar, falchion."
    system: { firstStat: st, secondStat: ag, method: attack, kind: weapon, certainty: confirmed }
  - name: Thrusting Blades
    description: "A weapon group: rapier, foil."
    system: { firstStat: st, secondStat: ag, method: attack, kind: weapon, certainty: confirmed }
  - name: Chains Plus
    description: "A weapon group: morning star, nunchaku."
    system: { firstStat: st, secondStat: ag, method: attack, kind: weapon, certainty: confirmed }
  - name: Great Blades
    description: "A weapon group: two-handed sword, battle axe."
    system: { firstStat: st, secondStat: ag, method: attack, kind: weapon, certainty: confirmed }
  - name: Great Chains
    description: "A weapon group: flail."
    system: { firstStat: st, secondStat: ag, method: attack, kind: weapon, certainty: confirmed }
  - name: Long Spikes
    description: "A weapon group: war mattock, pick."
    system: { firstStat: st, secondStat: ag, method: attack, kind: weapon, certainty: confirmed }
  - name: Staves
    description: "A weapon group: quarterstaff."
    system: { firstStat: st, secondStat: ag, method: attack, kind: weapon, certainty: confirmed }
  - name: Pole Arms
    description: "A weapon group: spear, javelin and halberd, held or thrown."
    system: { firstStat: st, secondStat: ag, method: attack, kind: weapon, certainty: confirmed }
  - name: Thrown Blades
    description: "A weapon group: throwing dagger, shuriken, dart."
    system: { firstStat: st, secondStat: ag, method: attack, kind: weapon, certainty: confirmed }
  - name: Thrown Projectiles
    description: "A weapon group: bola, boomerang."
    system: { firstStat: st, secondStat: ag, method: attack, kind: weapon, certainty: confirmed }
  - name: Bows
    description: "A weapon group: short, long and composite bows."
    system: { firstStat: st, secondStat: ag, method: attack, kind: weapon, certainty: confirmed }
  - name: Crossbows
    description: "A weapon group: all five crossbows."
    system: { firstStat: st, secondStat: ag, method: attack, kind: weapon, certainty: confirmed }
  - name: Slings
    description: "A weapon group: sling."
    system: { firstStat: st, secondStat: ag, method: attack, kind: weapon, certainty: confirmed }
  - name: Brawling
    description: Fists, feet and holds, without schooling.
    system: { firstStat: st, secondStat: ag, method: attack, certainty: confirmed }
  - name: Martial Arts Strikes
    description: Trained blows with hand and foot.
    system: { firstStat: st, secondStat: ag, method: attack, certainty: confirmed }
  - name: Martial Arts Sweeps
    description: Trained throws and trips.
    system: { firstStat: st, secondStat: ag, method: attack, certainty: confirmed }
  - name: Martial Arts Style
    description: One school of unarmed fighting.
    system: { firstStat: st, secondStat: ag, method: attack, kind: specialty }
  - name: Combat Style
    description: One special way of fighting.
    system: { firstStat: st, secondStat: ag, method: attack, kind: specialty }
  - name: Two Weapon Combo
    description: "The combat style of a weapon in each hand: one attack with each, at this skill's total."
    system: { firstStat: st, secondStat: ag, method: attack }
