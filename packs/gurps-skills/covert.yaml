folder: Covert
type: gurpsSkill
system: { certainty: confirmed }
documents:
  - name: Camouflage
    description: Hiding people and things in the open.
    system:
      attribute: iq
      difficulty: easy
      defaults:
        - { from: iq, modifier: -4 }
        - { name: survival, modifier: -2 }
  - name: Escape
    description: Slipping bonds.
    system:
      attribute: dx
      difficulty: hard
      defaults:
        - { from: dx, modifier: -6 }
  - name: Forgery
    description: Making false papers.
    system:
      attribute: iq
      difficulty: hard
      defaults:
        - { from: iq, modifier: -6 }
  - name: Holdout
    description: Hiding things on the body.
    system:
      attribute: iq
      difficulty: average
      defaults:
        - { from: iq, modifier: -5 }
        - { name: sleight-of-hand, modifier: -3 }
  - name: Lockpicking
    description: Opening a lock without its key.
    system:
      attribute: iq
      difficulty: average
      defaults:
        - { from: iq, modifier: -5 }
  - name: Observation
    description: Watching a place or person to learn something of use.
    system:
      attribute: per
      difficulty: average
      defaults:
        - { from: per, modifier: -5 }
        - { name: shadowing, modifier: -5 }
  - name: Pickpocket
    description: Stealing from the person.
    system:
      attribute: dx
      difficulty: hard
      defaults:
        - { from: dx, modifier: -6 }
        - { name: sleight-of-hand, modifier: -4 }
  - name: Scrounging
    description: Turning up useful odds and ends.
    system:
      attribute: per
      difficulty: easy
      defaults:
        - { from: per, modifier: -4 }
  - name: Search
    description: Finding what has been hidden.
    system:
      attribute: per
      difficulty: average
      defaults:
        - { from: per, modifier: -5 }
  - name: Shadowing
    description: Following someone through a crowd.
    system:
      attribute: iq
      difficulty: average
      defaults:
        - { from: iq, modifier: -5 }
        - { name: observation, modifier: -5 }
        - { name: stealth, modifier: -4 }
  - name: Sleight of Hand
    description: Palming and switching small things.
    system: { attribute: dx, difficulty: hard }
  - name: Smuggling
    description: Hiding goods in baggage and vessels.
    system:
      attribute: iq
      difficulty: average
      defaults:
        - { from: iq, modifier: -5 }
  - name: Stealth
    description: Moving unseen and unheard.
    system:
      attribute: dx
      difficulty: average
      encumbered: 1
      defaults:
        - { from: iq, modifier: -5 }
        - { from: dx, modifier: -5 }
  - name: Traps
    description: Setting, finding and disarming traps.
    system:
      attribute: iq
      difficulty: average
      defaults:
        - { from: iq, modifier: -5 }
        - { name: lockpicking, modifier: -3 }
