folder: Athletic
type: harpSkill
system: { category: athletic, fumbles: moving, certainty: recalled }
documents:
  - name: Acrobatics/Tumbling
    description: Rolls, vaults and balance. It also serves for a dodge.
    system: { firstStat: ag, secondStat: sd, method: allOrNothing }
  - name: Climbing
    description: Getting up walls, cliffs and ropes.
    system: { firstStat: ag, secondStat: st, method: percentage }
  - name: Contortions
    description: Slipping bonds and squeezing through gaps.
    system: { firstStat: ag, secondStat: sd, method: allOrNothing }
