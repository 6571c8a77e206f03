# These numbers are our own, not those of any book.
folder: Mounts
type: harnCreature
documents:
  - name: Pony
    threat: 0.667
    icon: donkey
    description: |
      Small and hardy, for a light rider or a pack. It lives on rough grazing, and keeps its feet where a horse would not.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 22,
          stamina: 12,
          agility: 12,
          eyesight: 16,
          hearing: 18,
          smell: 18,
          intelligence: 4,
          aura: 3,
          will: 11,
        }
      species: Horse
      height: 50
      move: 24
      loadRating: 160
      naturalArmour: { blunt: 4, edge: 3, point: 1, fire: 3 }
      locations: &horse
        - { name: Head, high: 25, mid: 8, low: 0, <<: &vital { at1: M1, at5: S2, at9: S3, at13: K4, at17: K5 } }
        - { name: Neck, high: 30, mid: 14, low: 0, <<: *vital }
        - {
            name: Left foreleg,
            high: 0,
            mid: 6,
            low: 20,
            <<: &limb { at1: M1, at5: M1, at9: S2, at13: S3, at17: G4 },
            mishap: stumble,
          }
        - { name: Right foreleg, high: 0, mid: 6, low: 20, <<: *limb, mishap: stumble }
        - { name: Flank, high: 35, mid: 36, low: 5, at1: M1, at5: S2, at9: S3, at13: G4, at17: K5 }
        - { name: Belly, high: 10, mid: 18, low: 15, <<: *vital }
        - { name: Left hind leg, high: 0, mid: 6, low: 20, <<: *limb, mishap: stumble }
        - { name: Right hind leg, high: 0, mid: 6, low: 20, <<: *limb, mishap: stumble }
    items:
      - { from: harnSkill/awareness, system: { ml: 68 } }
      - { from: harnSkill/dodge, system: { ml: 60 } }
      - { from: harnSkill/initiative, system: { ml: 40 } }
      - { from: harnSkill/jumping, system: { ml: 64 } }
      - { from: harnSkill/unarmed, system: { ml: 35 } }
      - {
          type: harnWeapon,
          name: Kick,
          icon: hoof,
          system: { skill: unarmed, natural: true, certainty: house, impact: { blunt: 5 } },
        }
  - name: Palfrey
    threat: 1
    icon: bust-horse
    description: |
      An easy-gaited horse for the road. It is the fastest of the mounts, and has no stomach for a fight.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 28,
          stamina: 11,
          agility: 13,
          eyesight: 16,
          hearing: 18,
          smell: 18,
          intelligence: 4,
          aura: 3,
          will: 9,
        }
      species: Horse
      height: 60
      move: 32
      loadRating: 210
      naturalArmour: { blunt: 4, edge: 3, point: 1, fire: 3 }
      locations: *horse
    items:
      - { from: harnSkill/awareness, system: { ml: 68 } }
      - { from: harnSkill/dodge, system: { ml: 65 } }
      - { from: harnSkill/initiative, system: { ml: 40 } }
      - { from: harnSkill/jumping, system: { ml: 64 } }
      - { from: harnSkill/unarmed, system: { ml: 40 } }
      - {
          type: harnWeapon,
          name: Kick,
          icon: hoof,
          system: { skill: unarmed, natural: true, certainty: house, impact: { blunt: 6 } },
        }
  - name: Warhorse
    threat: 1.5
    icon: horse-head
    description: |
      A knight's charger, trained to stand in a press. It kicks at strangers, and is worth more than most of them.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 34,
          stamina: 13,
          agility: 12,
          eyesight: 16,
          hearing: 18,
          smell: 18,
          intelligence: 4,
          aura: 3,
          will: 13,
        }
      species: Horse
      height: 64
      move: 30
      loadRating: 280
      naturalArmour: { blunt: 4, edge: 3, point: 1, fire: 3 }
      locations: *horse
    items:
      - { from: harnSkill/awareness, system: { ml: 68 } }
      - { from: harnSkill/dodge, system: { ml: 60 } }
      - { from: harnSkill/initiative, system: { ml: 65 } }
      - { from: harnSkill/jumping, system: { ml: 64 } }
      - { from: harnSkill/unarmed, system: { ml: 60 } }
      - {
          type: harnWeapon,
          name: Kick,
          icon: hoof,
          system: { skill: unarmed, natural: true, certainty: house, impact: { blunt: 8 } },
        }
