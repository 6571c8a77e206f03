folder: Gargun
type: harnCreature
documents:
  - name: Gargu-arak Stalker
    threat: 1
    icon: goblin-head
    description: |
      The smallest of the gargun live in the woods and never fight fair. It shoots from a tree at dusk, runs, and shoots again from another.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 8,
          stamina: 10,
          dexterity: 14,
          agility: 14,
          eyesight: 13,
          hearing: 15,
          smell: 14,
          intelligence: 9,
          aura: 8,
          will: 9,
        }
      species: Gargun
      height: 42
      naturalArmour: { blunt: 2, edge: 1, point: 1, fire: 2 }
    items:
      - { from: harnSkill/awareness, system: { ml: 70 } }
      - { from: harnSkill/dodge, system: { ml: 70 } }
      - { from: harnSkill/initiative, system: { ml: 55 } }
      - { from: harnSkill/unarmed, system: { ml: 45 } }
      - { from: harnSkill/bow, system: { ml: 62 } }
      - { from: harnSkill/dagger, system: { ml: 45 } }
      - { from: harnSkill/stealth, system: { ml: 80 } }
      - { from: harnSkill/climbing, system: { ml: 75 } }
      - harnWeapon/shortbow
      - { from: harnWeapon/knife, system: { ready: false } }
      - harnGear/arrow
      - harnTrait/night-vision
      - harnTrait/sun-shy
      - harnTrait/ambusher
      - harnWeapon/fist
  - name: Gargu-hyeka Raider
    threat: 1
    icon: orc-head
    description: |
      The common brown gargun of the mountain warrens, driven out in swarms when there are too many mouths. It is brave in a crowd and nowhere else.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 11,
          stamina: 11,
          dexterity: 11,
          agility: 11,
          eyesight: 10,
          hearing: 13,
          smell: 13,
          intelligence: 9,
          aura: 8,
          will: 9,
        }
      species: Gargun
      height: 48
      naturalArmour: { blunt: 2, edge: 1, point: 1, fire: 2 }
      money: 3
    items:
      - { from: harnSkill/awareness, system: { ml: 55 } }
      - { from: harnSkill/dodge, system: { ml: 55 } }
      - { from: harnSkill/initiative, system: { ml: 50 } }
      - { from: harnSkill/unarmed, system: { ml: 50 } }
      - { from: harnSkill/sword, system: { ml: 55 } }
      - { from: harnSkill/shield, system: { ml: 50 } }
      - { from: harnSkill/stealth, system: { ml: 50 } }
      - { from: harnSkill/mining, system: { ml: 50 } }
      - harnWeapon/falchion
      - harnWeapon/buckler
      - harnArmour/leather-vest
      - harnArmour/leather-cap
      - harnTrait/night-vision
      - harnTrait/sun-shy
      - harnTrait/pack-hunter
      - harnWeapon/fist
  - name: Gargu-kyani Houndmaster
    threat: 1.5
    icon: goblin
    description: |
      A pale gargun of the high snows, who runs with tame wolves and would rather be left in peace. It may trade, if its animals are not harmed.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 10,
          stamina: 13,
          dexterity: 12,
          agility: 12,
          eyesight: 12,
          hearing: 14,
          smell: 15,
          intelligence: 11,
          aura: 10,
          will: 12,
        }
      species: Gargun
      height: 46
      naturalArmour: { blunt: 3, edge: 2, point: 1, fire: 2 }
    items:
      - { from: harnSkill/awareness, system: { ml: 70 } }
      - { from: harnSkill/dodge, system: { ml: 55 } }
      - { from: harnSkill/initiative, system: { ml: 55 } }
      - { from: harnSkill/unarmed, system: { ml: 50 } }
      - { from: harnSkill/spear, system: { ml: 55 } }
      - { from: harnSkill/animalcraft, system: { ml: 80 } }
      - { from: harnSkill/tracking, system: { ml: 75 } }
      - {
          type: harnPower,
          name: Hunting Call,
          icon: hunting-horn,
          description: "A yelp that sets its beasts on.",
          system:
            {
              kind: natural,
              skill: initiative,
              level: 0,
              certainty: house,
              reaches: several,
              range: "30 yards",
              duration: "6 rounds",
              recovery: 30,
              workings: [{ does: modifier, target: attack, amount: 10 }, { does: modifier, target: move, amount: 4 }],
            },
        }
      - harnWeapon/spear
      - harnArmour/leather-tunic
      - harnTrait/night-vision
      - harnTrait/sun-shy
      - harnWeapon/fist
  - name: Gargu-viasal Slaver
    threat: 1.5
    icon: barbarian
    description: |
      A red gargun, who wants captives more than corpses. It tangles the nearest foe in a weighted net, and then uses the club.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 13,
          stamina: 12,
          dexterity: 12,
          agility: 11,
          eyesight: 10,
          hearing: 12,
          smell: 12,
          intelligence: 10,
          aura: 8,
          will: 12,
        }
      species: Gargun
      height: 52
      naturalArmour: { blunt: 2, edge: 1, point: 1, fire: 2 }
      money: 14
    items:
      - { from: harnSkill/awareness, system: { ml: 55 } }
      - { from: harnSkill/dodge, system: { ml: 55 } }
      - { from: harnSkill/initiative, system: { ml: 60 } }
      - { from: harnSkill/unarmed, system: { ml: 60 } }
      - { from: harnSkill/club, system: { ml: 68 } }
      - { from: harnSkill/net, system: { ml: 65 } }
      - {
          type: harnPower,
          name: Weighted Net,
          icon: fishing-net,
          description: "It takes a few rounds to get clear of the cords.",
          system:
            {
              kind: natural,
              skill: net,
              level: 0,
              certainty: house,
              resisted: dodge,
              range: "5 yards",
              duration: "3 rounds",
              recovery: 12,
              workings:
                [
                  { does: modifier, target: move, amount: -10 },
                  { does: modifier, target: defence, amount: -20 },
                  { does: modifier, target: attack, amount: -20 },
                ],
            },
        }
      - harnWeapon/club
      - harnArmour/leather-tunic
      - harnArmour/kurbul-halfhelm
      - harnGear/rope-50-ft
      - harnTrait/night-vision
      - harnTrait/sun-shy
      - harnWeapon/fist
  - name: Gargu-khanu Warlord
    threat: 3
    icon: horned-helm
    description: |
      The great black gargun rule the lesser kinds by eating those who argue. It fights at the front in looted mail, and its band scatters when it falls.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 17,
          stamina: 15,
          dexterity: 12,
          agility: 11,
          eyesight: 10,
          hearing: 12,
          smell: 12,
          intelligence: 11,
          aura: 9,
          will: 16,
        }
      species: Gargun
      height: 60
      naturalArmour: { blunt: 3, edge: 2, point: 1, fire: 2 }
      money: 120
    items:
      - { from: harnSkill/awareness, system: { ml: 60 } }
      - { from: harnSkill/dodge, system: { ml: 55 } }
      - { from: harnSkill/initiative, system: { ml: 80 } }
      - { from: harnSkill/unarmed, system: { ml: 75 } }
      - { from: harnSkill/axe, system: { ml: 88 } }
      - {
          type: harnPower,
          name: War Bellow,
          icon: screaming,
          description: "It promises, in detail, what it will do to the losers.",
          system:
            {
              kind: natural,
              skill: initiative,
              level: 0,
              certainty: house,
              duration: "6 rounds",
              resisted: will,
              recovery: 30,
              area: { shape: burst, size: 30 },
              reaches: self,
              workings:
                [
                  { does: modifier, target: attack, amount: -15 },
                  { does: modifier, target: "skill:initiative", amount: -20 },
                ],
            },
        }
      - harnWeapon/battleaxe
      - harnArmour/mail-byrnie
      - harnArmour/plate-halfhelm
      - harnArmour/leather-leggings
      - harnTrait/night-vision
      - harnTrait/sun-shy
      - harnTrait/battle-fury
      - harnWeapon/fist
