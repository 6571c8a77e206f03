folder: Magic
type: gurpsSkill
system: { certainty: confirmed }
documents:
  - name: Alchemy
    description: Brewing and identifying elixirs.
    system: { attribute: iq, difficulty: veryHard }
  - name: Occultism
    description: Lore of the uncanny.
    system:
      attribute: iq
      difficulty: average
      defaults:
        - { from: iq, modifier: -5 }
  - name: Thaumatology
    description: The theory of magic, and the core skill of Ritual Path Magic. No Path can be higher.
    system:
      attribute: iq
      difficulty: veryHard
      defaults:
        - { from: iq, modifier: -7 }
  - name: Captivate
    description: "Enthrallment: winning a listener's obedience with a tale."
    system: { attribute: will, difficulty: hard }
  - name: Persuade
    description: "Enthrallment: bringing an audience round."
    system: { attribute: will, difficulty: hard }
  - name: Suggest
    description: "Enthrallment: planting an idea in an audience."
    system: { attribute: will, difficulty: hard }
  - name: Sway Emotions
    description: "Enthrallment: making an audience feel as one wishes."
    system: { attribute: will, difficulty: hard }
  - name: Path of Body
    img: systems/triskele/assets/icons/spell.svg
    description: Living flesh.
    system:
      attribute: iq
      difficulty: veryHard
      defaults:
        - { name: thaumatology, modifier: -6 }
  - name: Path of Chance
    img: systems/triskele/assets/icons/spell.svg
    description: Luck and omens.
    system:
      attribute: iq
      difficulty: veryHard
      defaults:
        - { name: thaumatology, modifier: -6 }
  - name: Path of Crossroads
    img: systems/triskele/assets/icons/spell.svg
    description: Gates, and the ways between places.
    system:
      attribute: iq
      difficulty: veryHard
      defaults:
        - { name: thaumatology, modifier: -6 }
  - name: Path of Energy
    img: systems/triskele/assets/icons/spell.svg
    description: Fire, light, lightning and motion.
    system:
      attribute: iq
      difficulty: veryHard
      defaults:
        - { name: thaumatology, modifier: -6 }
  - name: Path of Magic
    img: systems/triskele/assets/icons/spell.svg
    description: Magic itself, and refilling the mana reserve.
    system:
      attribute: iq
      difficulty: veryHard
      defaults:
        - { name: thaumatology, modifier: -6 }
  - name: Path of Matter
    img: systems/triskele/assets/icons/spell.svg
    description: Lifeless things.
    system:
      attribute: iq
      difficulty: veryHard
      defaults:
        - { name: thaumatology, modifier: -6 }
  - name: Path of Mind
    img: systems/triskele/assets/icons/spell.svg
    description: Thought and feeling.
    system:
      attribute: iq
      difficulty: veryHard
      defaults:
        - { name: thaumatology, modifier: -6 }
  - name: Path of Spirit
    img: systems/triskele/assets/icons/spell.svg
    description: Spirits.
    system:
      attribute: iq
      difficulty: veryHard
      defaults:
        - { name: thaumatology, modifier: -6 }
  - name: Path of Undead
    img: systems/triskele/assets/icons/spell.svg
    description: The dead that walk.
    system:
      attribute: iq
      difficulty: veryHard
      defaults:
        - { name: thaumatology, modifier: -6 }
