folder: General
type: harpSkill
system: { category: general, fumbles: mental, certainty: recalled }
documents:
  - name: Appraisal
    description: Judging the worth of one kind of goods.
    system: { firstStat: re, secondStat: in, method: allOrNothing, kind: specialty }
  - name: Crafts
    description: Making and mending in one trade.
    system: { firstStat: re, secondStat: ag, method: percentage, kind: specialty, fumbles: physical }
  - name: Healing
    description: First aid and nursing. It stops bleeding.
    system: { firstStat: re, secondStat: in, method: allOrNothing, fumbles: physical }
  - name: Herbcraft
    description: Finding, knowing and preparing herbs.
    system: { firstStat: re, secondStat: in, method: allOrNothing }
  - name: Linguistics
    description: One language. Its ranks say how well it is known.
    system: { firstStat: re, secondStat: in, method: special, kind: specialty }
  - name: Mundane Lore
    description: Knowledge of one subject or region.
    system: { firstStat: re, secondStat: re, method: allOrNothing, kind: specialty }
  - name: Perception
    description: Noticing things.
    system: { firstStat: in, secondStat: sd, method: percentage }
  - name: Stamina
    description: The resistance roll against poison, disease and stun.
    system: { firstStat: co, secondStat: co, method: special, certainty: confirmed }
  - name: Will
    description: The resistance roll against attacks on the mind.
    system: { firstStat: sd, secondStat: sd, method: special, certainty: confirmed }
  - name: Magic
    description: The resistance roll against other magic.
    system: { firstStat: in, secondStat: in, method: special, certainty: confirmed }
  - name: Rope Mastery
    description: Knots, splices and thrown lines.
    system: { firstStat: re, secondStat: ag, method: allOrNothing, fumbles: physical }
  - name: Signaling
    description: Sending and reading signals, with one method as the focus.
    system: { firstStat: re, secondStat: in, method: allOrNothing, kind: focus }
