folder: Outdoor
type: harpSkill
system: { category: outdoor, fumbles: mental, certainty: recalled }
documents:
  - name: Animal Handling
    description: Keeping and calming animals, with one kind as the focus.
    system: { firstStat: pr, secondStat: in, method: allOrNothing, kind: focus, fumbles: influence }
  - name: Beastmastery
    description: Winning over and training animals, with one kind as the focus.
    system: { firstStat: in, secondStat: pr, method: opposed, kind: focus, opposedBy: will, fumbles: influence }
  - name: Foraging/Survival
    description: Finding food and shelter, with one terrain as the focus.
    system: { firstStat: in, secondStat: re, method: percentage, kind: focus }
  - name: Horticulture
    description: Growing plants.
    system: { firstStat: re, secondStat: in, method: allOrNothing }
  - name: Navigation
    description: Finding the way.
    system: { firstStat: re, secondStat: in, method: allOrNothing }
  - name: Riding
    description: Staying on and in charge, with one mount as the focus.
    system: { firstStat: ag, secondStat: sd, method: allOrNothing, kind: focus, fumbles: moving }
  - name: Sailing
    description: Handling a boat.
    system: { firstStat: ag, secondStat: re, method: allOrNothing, fumbles: physical }
  - name: Tracking
    description: Following a trail.
    system: { firstStat: sd, secondStat: in, method: allOrNothing }
