folder: Beasts
type: harnCreature
documents:
  - name: Wild Boar
    threat: 1.5
    icon: boar
    description: |
      It breaks from a thicket without warning, and goes for the legs. Wounds only anger it, which is why a boar spear has a crossbar.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 17,
          stamina: 18,
          dexterity: 8,
          agility: 11,
          eyesight: 7,
          hearing: 15,
          smell: 20,
          intelligence: 4,
          aura: 4,
          will: 17,
        }
      species: Boar
      height: 36
      move: 22
      naturalArmour: { blunt: 5, edge: 4, point: 3, fire: 2 }
      locations: &fourLegs
        - { name: Head, high: 30, mid: 15, low: 0, <<: &vital { at1: M1, at5: S2, at9: S3, at13: K4, at17: K5 } }
        - { name: Neck, high: 20, mid: 10, low: 0, <<: *vital }
        - {
            name: Left foreleg,
            high: 5,
            mid: 8,
            low: 20,
            <<: &limb { at1: M1, at5: M1, at9: S2, at13: S3, at17: G4 },
            mishap: stumble,
          }
        - { name: Right foreleg, high: 5, mid: 8, low: 20, <<: *limb, mishap: stumble }
        - { name: Thorax, high: 25, mid: 25, low: 10, <<: &trunk { at1: M1, at5: S2, at9: S3, at13: G4, at17: K5 } }
        - { name: Abdomen, high: 15, mid: 18, low: 10, <<: *vital }
        - { name: Left hind leg, high: 0, mid: 8, low: 20, <<: *limb, mishap: stumble }
        - { name: Right hind leg, high: 0, mid: 8, low: 20, <<: *limb, mishap: stumble }
    items:
      - { from: harnSkill/awareness, system: { ml: 55 } }
      - { from: harnSkill/dodge, system: { ml: 45 } }
      - { from: harnSkill/initiative, system: { ml: 70 } }
      - { from: harnSkill/unarmed, system: { ml: 60 } }
      - {
          type: harnWeapon,
          name: Tusks,
          icon: boar-tusks,
          system: { skill: unarmed, natural: true, certainty: house, impact: { edge: 5, point: 5 } },
        }
      - {
          type: harnPower,
          name: Bowl Over,
          icon: trample,
          description: "It runs straight through whoever is in its way.",
          system:
            {
              kind: natural,
              skill: unarmed,
              level: 0,
              certainty: house,
              resisted: dodge,
              range: "10 yards",
              recovery: 3,
              workings: [{ does: impact, aspect: blunt, dice: 1, amount: 3 }, { does: jolt, jolt: prone }],
            },
        }
      - harnTrait/battle-fury
  - name: Red Stag
    threat: 1
    icon: stag-head
    description: |
      For most of the year it is a meal that runs away. In the autumn rut it stands its ground, and the lord whose deer it is hangs poachers.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 17,
          stamina: 13,
          dexterity: 8,
          agility: 16,
          eyesight: 15,
          hearing: 19,
          smell: 19,
          intelligence: 4,
          aura: 5,
          will: 9,
        }
      species: Deer
      height: 54
      move: 38
      naturalArmour: { blunt: 3, edge: 2, point: 1, fire: 2 }
      locations: *fourLegs
    items:
      - { from: harnSkill/awareness, system: { ml: 85 } }
      - { from: harnSkill/dodge, system: { ml: 75 } }
      - { from: harnSkill/initiative, system: { ml: 55 } }
      - { from: harnSkill/unarmed, system: { ml: 45 } }
      - { from: harnSkill/jumping, system: { ml: 85 } }
      - { from: harnSkill/stealth, system: { ml: 60 } }
      - {
          type: harnWeapon,
          name: Antlers,
          icon: deer-head,
          system: { skill: unarmed, natural: true, certainty: house, impact: { point: 5, blunt: 3 } },
        }
  - name: Aurochs
    threat: 2
    icon: charging-bull
    description: |
      A wild black bull, as tall as a man at the shoulder. It puts itself between strangers and the herd, paws the ground once, and tramples everything in a line.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 38,
          stamina: 20,
          dexterity: 6,
          agility: 8,
          eyesight: 9,
          hearing: 14,
          smell: 17,
          intelligence: 3,
          aura: 4,
          will: 13,
        }
      species: Cattle
      height: 70
      move: 24
      naturalArmour: { blunt: 5, edge: 4, point: 2, fire: 3 }
      locations: *fourLegs
    items:
      - { from: harnSkill/awareness, system: { ml: 50 } }
      - { from: harnSkill/dodge, system: { ml: 45 } }
      - { from: harnSkill/initiative, system: { ml: 60 } }
      - { from: harnSkill/unarmed, system: { ml: 70 } }
      - {
          type: harnWeapon,
          name: Horns,
          icon: bull-horns,
          system: { skill: unarmed, natural: true, certainty: house, impact: { point: 8, blunt: 7 } },
        }
      - {
          type: harnWeapon,
          name: Trample,
          icon: trample,
          system:
            {
              skill: unarmed,
              natural: true,
              certainty: house,
              area: { shape: line, size: 30 },
              areaAspect: blunt,
              areaImpact: 5,
              recovery: 6,
            },
        }
  - name: Lynx
    threat: 0.667
    icon: lynx-head
    description: |
      It drops from a branch on something small, and is gone if the first rush fails. Its winter pelt is worth a month of a trapper's wages.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 8,
          stamina: 11,
          dexterity: 15,
          agility: 18,
          eyesight: 18,
          hearing: 20,
          smell: 14,
          intelligence: 5,
          aura: 6,
          will: 11,
        }
      species: Cat
      height: 24
      move: 30
      naturalArmour: { blunt: 2, edge: 2, point: 1, fire: 2 }
      locations: *fourLegs
    items:
      - { from: harnSkill/awareness, system: { ml: 85 } }
      - { from: harnSkill/dodge, system: { ml: 70 } }
      - { from: harnSkill/initiative, system: { ml: 70 } }
      - { from: harnSkill/unarmed, system: { ml: 50 } }
      - { from: harnSkill/climbing, system: { ml: 85 } }
      - { from: harnSkill/stealth, system: { ml: 95 } }
      - {
          type: harnWeapon,
          name: Claws,
          icon: claw-slashes,
          system: { skill: unarmed, natural: true, certainty: house, impact: { edge: 3 } },
        }
      - {
          type: harnWeapon,
          name: Bite,
          icon: fangs,
          system: { skill: unarmed, natural: true, certainty: house, impact: { point: 3 } },
        }
      - harnTrait/night-vision
      - harnTrait/ambusher
  - name: Mastiff
    threat: 1
    icon: hound
    description: |
      It guards a yard or runs down fugitives, and it is trained to pull a man over and stand on him. Its handler is never far behind.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 12,
          stamina: 13,
          dexterity: 9,
          agility: 12,
          eyesight: 12,
          hearing: 18,
          smell: 22,
          intelligence: 5,
          aura: 5,
          will: 14,
        }
      species: Dog
      height: 30
      move: 26
      naturalArmour: { blunt: 2, edge: 2, point: 1, fire: 2 }
      locations: *fourLegs
    items:
      - { from: harnSkill/awareness, system: { ml: 80 } }
      - { from: harnSkill/dodge, system: { ml: 55 } }
      - { from: harnSkill/initiative, system: { ml: 65 } }
      - { from: harnSkill/unarmed, system: { ml: 60 } }
      - { from: harnSkill/tracking, system: { ml: 85 } }
      - {
          type: harnWeapon,
          name: Bite,
          icon: fangs,
          system: { skill: unarmed, natural: true, certainty: house, impact: { point: 4 } },
        }
      - {
          type: harnPower,
          name: Drag Down,
          icon: jumping-dog,
          description: "It takes hold of a sleeve and throws its weight back.",
          system:
            {
              kind: natural,
              skill: unarmed,
              level: 0,
              certainty: house,
              resisted: dodge,
              range: Touch,
              workings: [{ does: jolt, jolt: prone }, { does: jolt, jolt: fumble }],
            },
        }
  - name: Mad Dog
    threat: 0.667
    icon: sniffing-dog
    description: |
      It comes down the middle of the street with a stiff gait and a wet jaw. It is easily killed, but one bite may be a death sentence weeks later.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 8,
          stamina: 8,
          dexterity: 8,
          agility: 10,
          eyesight: 8,
          hearing: 12,
          smell: 14,
          intelligence: 3,
          aura: 4,
          will: 16,
        }
      species: Dog
      height: 22
      move: 20
      naturalArmour: { blunt: 1, edge: 1, point: 0, fire: 1 }
      locations: *fourLegs
    items:
      - { from: harnSkill/awareness, system: { ml: 35 } }
      - { from: harnSkill/dodge, system: { ml: 35 } }
      - { from: harnSkill/initiative, system: { ml: 60 } }
      - { from: harnSkill/unarmed, system: { ml: 50 } }
      - {
          type: harnWeapon,
          name: Bite,
          icon: fangs,
          system: { skill: unarmed, natural: true, certainty: house, impact: { point: 3 }, venom: rabies },
        }
      - harnTrait/battle-fury
  - name: Adder
    threat: 0.5
    icon: snake
    description: |
      It lies on a warm stone or in a bedroll, and bites only what treads on it. A boot turns its fangs, and a bare hand does not.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 2,
          stamina: 7,
          dexterity: 14,
          agility: 14,
          eyesight: 8,
          hearing: 4,
          smell: 16,
          intelligence: 2,
          aura: 3,
          will: 8,
        }
      species: Snake
      height: 3
      move: 6
      locations: &serpent
        - { name: Head, high: 40, mid: 15, low: 5, <<: *vital }
        - { name: Forebody, high: 40, mid: 35, low: 20, <<: *trunk }
        - { name: Coils, high: 20, mid: 35, low: 40, <<: *trunk }
        - { name: Tail, high: 0, mid: 15, low: 35, <<: *limb }
    items:
      - { from: harnSkill/awareness, system: { ml: 50 } }
      - { from: harnSkill/dodge, system: { ml: 70 } }
      - { from: harnSkill/initiative, system: { ml: 75 } }
      - { from: harnSkill/unarmed, system: { ml: 60 } }
      - { from: harnSkill/stealth, system: { ml: 90 } }
      - {
          type: harnWeapon,
          name: Bite,
          icon: snake-bite,
          system: { skill: unarmed, natural: true, certainty: house, impact: { point: 0 }, venom: adder-venom },
        }
      - harnTrait/ambusher
  - name: Rat Swarm
    threat: 1
    icon: rat
    description: |
      Some hundreds of rats, which count as one creature. Points and edges kill a few and miss the rest, so stamp on them or use fire. The bites fester.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 6,
          stamina: 14,
          dexterity: 12,
          agility: 13,
          eyesight: 8,
          hearing: 16,
          smell: 18,
          intelligence: 3,
          aura: 3,
          will: 10,
        }
      species: Rat
      height: 4
      move: 10
      locations: &mass
        - { name: Fringe, high: 60, mid: 60, low: 60, <<: *limb }
        - { name: Heart, high: 40, mid: 40, low: 40, <<: *trunk }
    items:
      - { from: harnSkill/awareness, system: { ml: 65 } }
      - { from: harnSkill/dodge, system: { ml: 30 } }
      - { from: harnSkill/initiative, system: { ml: 60 } }
      - { from: harnSkill/unarmed, system: { ml: 70 } }
      - { from: harnSkill/climbing, system: { ml: 80 } }
      - { from: harnSkill/swimming, system: { ml: 65 } }
      - {
          type: harnWeapon,
          name: Many Bites,
          icon: rat,
          system: { skill: unarmed, natural: true, certainty: house, impact: { point: 1 }, venom: filth-fever },
        }
      - harnTrait/swarm
      - harnTrait/night-vision
  - name: Hornet Swarm
    threat: 1
    icon: wasp-sting
    description: |
      It pours out of a hollow tree at whoever shook it, and finds every gap in armour. Smoke or deep water ends the matter sooner than any blade.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 2,
          stamina: 10,
          dexterity: 14,
          agility: 16,
          eyesight: 10,
          hearing: 6,
          smell: 14,
          intelligence: 1,
          aura: 2,
          will: 14,
        }
      species: Hornet
      height: 36
      move: 16
      locations: *mass
    items:
      - { from: harnSkill/awareness, system: { ml: 50 } }
      - { from: harnSkill/dodge, system: { ml: 45 } }
      - { from: harnSkill/initiative, system: { ml: 80 } }
      - { from: harnSkill/unarmed, system: { ml: 70 } }
      - {
          type: harnPower,
          name: Stings,
          icon: bee,
          description: "They crawl inside hood and sleeve.",
          system:
            {
              kind: natural,
              skill: unarmed,
              level: 0,
              certainty: house,
              resisted: dodge,
              range: Touch,
              duration: "2 rounds",
              workings: [{ does: injury, aspect: point, amount: 1 }, { does: modifier, target: attack, amount: -10 }],
            },
        }
      - harnTrait/swarm
      - harnTrait/mindless
  - name: Golden Eagle
    threat: 1
    icon: eagle-head
    description: |
      It defends its ledge by stooping on climbers, who need both hands for the rock. Falconers pay well for an unbroken egg. Its Move is in the air.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 6,
          stamina: 10,
          dexterity: 15,
          agility: 19,
          eyesight: 28,
          hearing: 14,
          smell: 6,
          intelligence: 5,
          aura: 6,
          will: 13,
        }
      species: Eagle
      height: 32
      move: 60
      naturalArmour: { blunt: 1, edge: 1, point: 0, fire: 0 }
      locations: &bird
        - { name: Head, high: 30, mid: 10, low: 0, <<: *vital }
        - { name: Left wing, high: 25, mid: 25, low: 15, <<: *limb, mishap: stumble }
        - { name: Right wing, high: 25, mid: 25, low: 15, <<: *limb, mishap: stumble }
        - { name: Breast, high: 20, mid: 30, low: 30, <<: *trunk }
        - { name: Legs, high: 0, mid: 10, low: 40, <<: *limb }
    items:
      - { from: harnSkill/awareness, system: { ml: 95 } }
      - { from: harnSkill/dodge, system: { ml: 70 } }
      - { from: harnSkill/initiative, system: { ml: 70 } }
      - { from: harnSkill/unarmed, system: { ml: 45 } }
      - {
          type: harnWeapon,
          name: Talons,
          icon: bird-claw,
          system: { skill: unarmed, natural: true, certainty: house, impact: { point: 3, edge: 2 } },
        }
      - {
          type: harnPower,
          name: Stoop,
          icon: eagle-emblem,
          description: "It falls out of the sun with its talons closed.",
          system:
            {
              kind: natural,
              skill: unarmed,
              level: 0,
              certainty: house,
              resisted: dodge,
              range: "60 yards",
              recovery: 3,
              workings: [{ does: impact, aspect: blunt, dice: 1, amount: 3 }, { does: jolt, jolt: stumble }],
            },
        }
      - harnTrait/flight
  - name: Walrus
    threat: 1.5
    icon: walrus-head
    description: |
      It hauls out on northern skerries, and its ivory buys a winter's grain. A child can outwalk it on land, but its hide turns most spears and it can stave in a boat.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 36,
          stamina: 20,
          dexterity: 5,
          agility: 5,
          eyesight: 8,
          hearing: 12,
          smell: 14,
          intelligence: 4,
          aura: 4,
          will: 13,
        }
      species: Walrus
      height: 48
      move: 4
      naturalArmour: { blunt: 9, edge: 7, point: 5, fire: 4 }
      locations: *serpent
    items:
      - { from: harnSkill/awareness, system: { ml: 45 } }
      - { from: harnSkill/dodge, system: { ml: 15 } }
      - { from: harnSkill/initiative, system: { ml: 35 } }
      - { from: harnSkill/unarmed, system: { ml: 55 } }
      - { from: harnSkill/swimming, system: { ml: 100 } }
      - {
          type: harnWeapon,
          name: Tusks,
          icon: ivory-tusks,
          system: { skill: unarmed, natural: true, certainty: house, impact: { point: 8 } },
        }
