# These numbers are our own, not those of any book.
folder: Casters
type: harpFoe
documents:
  - name: Hedge Wizard
    threat: 0.667
    icon: bust-wizard
    description: |-
      He sells charms against warts and knows three real spells. He puts the largest attacker to sleep and runs.
      The numbers are house values.
    system:
      level: 3
      hits: 45
      pp: 35
      db: 10
      quickness: 10
      initiative: 10
      move: 9
      rr: { stamina: 15, will: 40, magic: 40 }
      manoeuvre: 10
    items:
      - { from: harpWeapon/quarterstaff, system: { total: 20, held: main } }
      - { from: harpSpell/sleep, system: { ranks: 9, total: 55 } }
      - { from: harpSpell/arcane-bolt, system: { ranks: 9, total: 50 } }
      - { from: harpSpell/light, system: { ranks: 6, total: 45 } }
      - { from: harpSkill/arcane-lore, system: { total: 45 } }
      - { from: harpSkill/perception, system: { total: 35 } }
  - name: Fire Mage
    threat: 1
    icon: bust-braid--flame
    description: |-
      She hires out to sieges, and has no eyebrows. Her bolts and balls of fire start at Medium size, and she opens with a ball on whoever stands closest together. Anyone who reaches her finds her nearly helpless.
      The numbers are house values.
    system:
      level: 8
      hits: 65
      pp: 90
      db: 30
      quickness: 14
      initiative: 14
      move: 9
      rr: { stamina: 30, will: 70, magic: 75 }
      manoeuvre: 20
    items:
      - { from: harpWeapon/dagger, system: { total: 25, held: main } }
      - { from: harpSpell/elemental-ball, system: { ranks: 18, total: 100, focus: fire, size: medium } }
      - { from: harpSpell/elemental-bolt, system: { ranks: 20, total: 110, focus: fire, size: medium } }
      - { from: harpSpell/elemental-wall, system: { ranks: 12, total: 80, focus: fire } }
      - { from: harpSpell/mage-armor, system: { ranks: 12, total: 80 } }
      - harpTalent/heat-cold-resistance-minor
      - { from: harpSkill/perception, system: { total: 45 } }
  - name: Village Priest
    threat: 0.5
    icon: prayer
    description: |-
      He buries the dead, and sees that they stay buried. He heals anyone who asks civilly, and expects a day's work on the roof in return.
      The numbers are house values.
    system:
      level: 4
      hits: 60
      pp: 50
      db: 10
      quickness: 4
      initiative: 6
      move: 9
      rr: { stamina: 30, will: 55, magic: 40 }
      manoeuvre: 15
    items:
      - { from: harpWeapon/mace, system: { total: 35, held: main } }
      - { from: harpSpell/minor-healing, system: { ranks: 12, total: 65 } }
      - { from: harpSpell/major-healing, system: { ranks: 9, total: 55 } }
      - { from: harpSpell/cure-disease, system: { ranks: 9, total: 55 } }
      - { from: harpSpell/bless, system: { ranks: 9, total: 60 } }
      - { from: harpSpell/turn-undead, system: { ranks: 12, total: 60 } }
      - { from: harpSkill/healing, system: { total: 60 } }
      - { from: harpSkill/perception, system: { total: 40 } }
  - name: Cult Leader
    threat: 1
    icon: bust-hooded--candle-skull
    description: |-
      His followers believe that he cannot die, and he has begun to wonder. He frightens the boldest intruder away and lays a withering hand on the next.
      The numbers are house values.
    system:
      level: 7
      hits: 80
      pp: 70
      db: 35
      quickness: 10
      initiative: 10
      move: 9
      rr: { stamina: 40, will: 80, magic: 60 }
      manoeuvre: 20
    items:
      - { from: harpWeapon/dagger, system: { total: 55, held: main, venom: adder-venom } }
      - { from: harpSpell/harm, system: { ranks: 18, total: 90 } }
      - { from: harpSpell/fear, system: { ranks: 14, total: 85 } }
      - { from: harpSpell/bless, system: { ranks: 9, total: 70 } }
      - harpTalent/fearless
      - { from: harpSkill/public-speaking, system: { total: 90 } }
      - { from: harpSkill/perception, system: { total: 50 } }
  - name: Beguiling Minstrel
    threat: 1.5
    icon: bust-lady--lyre
    description: |-
      She arrives before a feast and leaves with the plate. Her hosts defend her warmly for a day or two. If cornered, she turns her pursuers' wits and vanishes in the crowd.
      The numbers are house values.
    system:
      level: 5
      hits: 60
      pp: 55
      db: 30
      quickness: 20
      initiative: 18
      move: 10
      rr: { stamina: 25, will: 60, magic: 50 }
      manoeuvre: 35
    items:
      - { from: harpWeapon/rapier, system: { total: 50, held: main } }
      - { from: harpSpell/charm, system: { ranks: 14, total: 80 } }
      - { from: harpSpell/confusion, system: { ranks: 12, total: 75 } }
      - { from: harpSpell/sleep, system: { ranks: 12, total: 70 } }
      - { from: harpSpell/phantasm, system: { ranks: 9, total: 65 } }
      - { from: harpSkill/singing, system: { total: 85 } }
      - { from: harpSkill/duping, system: { total: 85 } }
      - { from: harpSkill/perception, system: { total: 55 } }
  - name: Spellsword
    threat: 1
    icon: bust-locks--zeus-sword
    description: |-
      A duellist who sells sword and spell together. He sends a bolt of lightning ahead of him, and given a round's warning he wards himself first.
      The numbers are house values.
    system:
      level: 7
      hits: 100
      pp: 45
      db: 55
      quickness: 16
      initiative: 16
      move: 10
      rr: { stamina: 50, will: 50, magic: 55 }
      manoeuvre: 30
    items:
      - { from: harpWeapon/long-sword, system: { total: 90, held: main } }
      - { from: harpSpell/elemental-bolt, system: { ranks: 14, total: 80, focus: air } }
      - { from: harpSpell/magic-shield, system: { ranks: 10, total: 70 } }
      - { from: harpSpell/bladeturn, system: { ranks: 10, total: 70 } }
      - { from: harpSkill/perception, system: { total: 45 } }
  - name: Goblin Shaman
    threat: 0.5
    icon: tribal-mask
    description: |-
      The oldest goblin in the warren, by being the last into every fight. Her rattle sickens those who hear it, and the tribe scatters if she falls.
      The numbers are house values.
    system:
      level: 4
      hits: 45
      pp: 40
      db: 25
      quickness: 12
      initiative: 12
      move: 7
      rr: { stamina: 20, will: 45, magic: 45 }
      manoeuvre: 15
      darkVision: 40
    items:
      - type: harpTalent
        name: Bone Rattle
        icon: maracas
        description: Everyone in a cone of 30 ft makes a Magic RR against 90, or is at -20 for 1d6 rounds.
        system:
          certainty: house
          area: { shape: cone, size: 30 }
          recharge: 1 minute
          specials: [{ inflicts: nausea, resist: magic, needs: 90, amount: 1d6 }]
      - { from: harpWeapon/club, system: { total: 25, held: main } }
      - { from: harpSpell/arcane-bolt, system: { ranks: 12, total: 60 } }
      - { from: harpSpell/fear, system: { ranks: 9, total: 55 } }
      - { from: harpSpell/minor-healing, system: { ranks: 8, total: 50 } }
      - { from: harpSkill/perception, system: { total: 45 } }
  - name: Marsh Hag
    threat: 1
    icon: witch-face
    description: |-
      She trades cures for things that people think they will not miss. She comes and goes unseen, and her stare sucks a caster dry. She keeps the exact words of a bargain.
      The numbers are house values.
    system:
      level: 9
      hits: 130
      pp: 80
      db: 50
      quickness: 12
      initiative: 12
      move: 10
      rr: { stamina: 70, will: 85, magic: 90 }
      manoeuvre: 35
      darkVision: 60
    items:
      - type: harpWeapon
        name: Iron Nails
        icon: claws
        system: { total: 85, size: medium, critical: slash, hands: 0, venom: marsh-fever }
      - type: harpTalent
        name: Thirsty Stare
        icon: evil-eyes
        description: One victim makes a Magic RR against 120, or loses 3d10 PP.
        system:
          certainty: house
          recharge: 1 minute
          specials: [{ inflicts: drain, resist: magic, needs: 120, amount: 3d10 }]
      - { from: harpSpell/invisibility, system: { ranks: 14, total: 90 } }
      - { from: harpSpell/sleep, system: { ranks: 16, total: 90 } }
      - { from: harpSpell/charm, system: { ranks: 14, total: 85 } }
      - { from: harpSkill/swimming, system: { total: 80 } }
      - { from: harpSkill/herbcraft, system: { total: 100 } }
      - { from: harpSkill/perception, system: { total: 70 } }
  - name: Lich
    threat: 6
    icon: crowned-skull
    description: |-
      It has had four centuries to prepare this room. It would rather talk, since visitors are rare, and it takes offence easily. Its touch stops the limbs and its frost starts at Large size.
      The numbers are house values.
    system:
      level: 18
      hits: 190
      pp: 220
      db: 85
      quickness: 14
      initiative: 20
      move: 9
      rr: { stamina: 110, will: 150, magic: 150 }
      actions: 2
      manoeuvre: 50
      nature: undead
      constitution: 0
      darkVision: 60
      immune: { stun: true, bleeding: true }
    items:
      - type: harpWeapon
        name: Grave Touch
        icon: skeletal-hand
        system:
          total: 120
          size: large
          critical: cold
          hands: 0
          specials: [{ inflicts: paralysis, resist: magic, needs: 130, amount: 1d6 }]
      - harpTalent/lifeless
      - harpTalent/fleshless
      - harpTalent/dreadful-presence
      - { from: harpSpell/elemental-ball, system: { ranks: 30, total: 160, focus: water, size: large } }
      - { from: harpSpell/elemental-bolt, system: { ranks: 36, total: 170, focus: water, size: large } }
      - { from: harpSpell/counterspell, system: { ranks: 24, total: 140 } }
      - { from: harpSpell/dispel-magic, system: { ranks: 24, total: 140 } }
      - { from: harpSpell/long-door, system: { ranks: 20, total: 130 } }
      - { from: harpSkill/arcane-lore, system: { total: 150 } }
      - { from: harpSkill/perception, system: { total: 100 } }
