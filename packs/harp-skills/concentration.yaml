folder: Concentration
type: harpSkill
system: { category: concentration, fumbles: mental, certainty: recalled }
documents:
  - name: Chi Defense
    description: Turning blows aside by inner focus.
    system: { firstStat: sd, secondStat: in, method: bonus }
  - name: Chi Focus
    description: Steadying the body for one feat.
    system: { firstStat: sd, secondStat: in, method: allOrNothing }
  - name: Chi Speed
    description: A burst of speed.
    system: { firstStat: sd, secondStat: qu, method: allOrNothing }
  - name: Chi Strength
    description: A burst of strength.
    system: { firstStat: sd, secondStat: st, method: allOrNothing }
  - name: Mental Focus
    description: Shutting out distraction before a task.
    system: { firstStat: sd, secondStat: sd, method: bonus }
