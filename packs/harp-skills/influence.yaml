folder: Influence
type: harpSkill
system: { category: influence, fumbles: influence, certainty: recalled }
documents:
  - name: Duping
    description: Talking someone into something, for a while.
    system: { firstStat: pr, secondStat: in, method: opposed, opposedBy: will }
  - name: Public Speaking
    description: Swaying a crowd.
    system: { firstStat: pr, secondStat: in, method: allOrNothing }
  - name: Trading
    description: Haggling.
    system: { firstStat: pr, secondStat: in, method: bonus }
