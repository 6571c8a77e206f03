folder: Techniques
type: gurpsSkill
system: { certainty: confirmed, kind: technique }
documents:
  - name: Kicking
    description: Buys off the penalty to kick.
    system:
      difficulty: hard
      limit: 0
      defaults:
        - { name: karate, modifier: -2 }
  - name: Disarming
    description: Knocking a weapon from a hand.
    system:
      difficulty: hard
      limit: 5
      defaults:
        - { name: "", modifier: 0 }
  - name: Feint
    description: Feinting with one skill.
    system:
      difficulty: hard
      limit: 4
      defaults:
        - { name: "", modifier: 0 }
  - name: Off-Hand Weapon Training
    description: Buys off the penalty for the other hand.
    system:
      difficulty: hard
      limit: 0
      defaults:
        - { name: "", modifier: -4 }
  - name: Arm Lock
    description: Locking an arm after a grapple.
    system:
      difficulty: average
      limit: 4
      defaults:
        - { name: wrestling, modifier: 0 }
