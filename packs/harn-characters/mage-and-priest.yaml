type: harnCharacter
documents:
  - name: Ilvane Corl
    icon: bust-braid--flame
    description: "A fictional sample: a Shek-Pvar of Peleahn, sent out from her chantry for a year and a day, with orders to set fire to nothing important."
    system:
      attributes:
        {
          strength: 9,
          stamina: 12,
          dexterity: 12,
          agility: 14,
          eyesight: 12,
          hearing: 11,
          smell: 10,
          voice: 11,
          intelligence: 15,
          aura: 17,
          will: 14,
          comeliness: 12,
          morality: 11,
        }
      height: 66
      birthMonth: larane
      birthDay: 18
      socialClass: guilded
      money: 120
      gender: Woman
      created: true
    items:
      - harnWeapon/fist
      - { from: harnSkill/language-harnic, system: { ml: 73, openedAt: 73, native: true } }
      - { from: harnSkill/script-lakise, system: { ml: 83, openedAt: 83 } }
      - { from: harnSkill/awareness, system: { ml: 44, openedAt: 44 } }
      - { from: harnSkill/climbing, system: { ml: 48, openedAt: 48 } }
      - { from: harnSkill/dodge, system: { ml: 70, openedAt: 70 } }
      - { from: harnSkill/initiative, system: { ml: 56, openedAt: 56 } }
      - { from: harnSkill/intrigue, system: { ml: 45, openedAt: 45 } }
      - { from: harnSkill/jumping, system: { ml: 48, openedAt: 48 } }
      - { from: harnSkill/oratory, system: { ml: 26, openedAt: 26 } }
      - { from: harnSkill/rhetoric, system: { ml: 39, openedAt: 39 } }
      - { from: harnSkill/singing, system: { ml: 33, openedAt: 33 } }
      - { from: harnSkill/stealth, system: { ml: 39, openedAt: 39 } }
      - { from: harnSkill/throwing, system: { ml: 44, openedAt: 44 } }
      - { from: harnSkill/unarmed, system: { ml: 48, openedAt: 48 } }
      - { from: harnSkill/save-knor, system: { ml: 14, openedAt: 14 } }
      - { from: harnSkill/folklore, system: { ml: 56, openedAt: 56 } }
      - { from: harnSkill/mathematics, system: { ml: 45, openedAt: 45 } }
      - { from: harnSkill/alchemy, system: { ml: 30, openedAt: 30 } }
      - { from: harnSkill/dagger, system: { ml: 48, openedAt: 48 } }
      - { from: harnSkill/peleahn, system: { ml: 76, primary: true, openedAt: 76 } }
      - { from: harnSkill/neutral, system: { ml: 48, openedAt: 48 } }
      - harnOccupation/shek-pvar
      - harnWeapon/dagger
      - harnArmour/cloth-robe
      - harnArmour/leather-vest
      - harnArmour/leather-shoes
      - harnGear/ember-garnet
      - harnGear/belt-pouch
      - harnPower/spit-of-embers
      - harnPower/scalding-hilt
      - harnPower/brand-of-the-forge
      - harnPower/hearth-in-the-bones
      - harnPower/taste-of-magic
  - name: Brother Aldwin
    icon: prayer
    description: "A fictional sample: a barefoot priest of Peoni, who has set more bones than he has preached sermons."
    system:
      attributes:
        {
          strength: 12,
          stamina: 14,
          dexterity: 13,
          agility: 10,
          eyesight: 11,
          hearing: 12,
          smell: 11,
          voice: 14,
          intelligence: 13,
          aura: 15,
          will: 15,
          comeliness: 10,
          morality: 16,
        }
      height: 69
      birthMonth: peonu
      birthDay: 16
      socialClass: unguilded
      money: 12
      gender: Man
      created: true
    items:
      - harnWeapon/fist
      - { from: harnSkill/language-harnic, system: { ml: 74, openedAt: 74, native: true } }
      - { from: harnSkill/script-lakise, system: { ml: 82, openedAt: 82 } }
      - { from: harnSkill/awareness, system: { ml: 44, openedAt: 44 } }
      - { from: harnSkill/climbing, system: { ml: 48, openedAt: 48 } }
      - { from: harnSkill/dodge, system: { ml: 50, openedAt: 50 } }
      - { from: harnSkill/initiative, system: { ml: 52, openedAt: 52 } }
      - { from: harnSkill/intrigue, system: { ml: 42, openedAt: 42 } }
      - { from: harnSkill/jumping, system: { ml: 44, openedAt: 44 } }
      - { from: harnSkill/oratory, system: { ml: 39, openedAt: 39 } }
      - { from: harnSkill/rhetoric, system: { ml: 56, openedAt: 56 } }
      - { from: harnSkill/singing, system: { ml: 39, openedAt: 39 } }
      - { from: harnSkill/stealth, system: { ml: 36, openedAt: 36 } }
      - { from: harnSkill/throwing, system: { ml: 48, openedAt: 48 } }
      - { from: harnSkill/unarmed, system: { ml: 48, openedAt: 48 } }
      - { from: harnSkill/folklore, system: { ml: 42, openedAt: 42 } }
      - { from: harnSkill/physician, system: { ml: 60, openedAt: 60 } }
      - { from: harnSkill/herblore, system: { ml: 36, openedAt: 36 } }
      - { from: harnSkill/agriculture, system: { ml: 39, openedAt: 39 } }
      - { from: harnSkill/spear, system: { ml: 48, openedAt: 48 } }
      - { from: harnSkill/peoni, system: { ml: 72, piety: 35, devout: true, circle: 4, openedAt: 72 } }
      - harnOccupation/cleric
      - harnWeapon/staff
      - harnArmour/cloth-robe
      - harnArmour/quilt-vest
      - harnGear/dressings
      - harnGear/sack
      - harnPower/communion
      - harnPower/word-of-favour
      - harnPower/labourers-rest
      - harnPower/gentle-hands
      - harnPower/fever-breaks
      - harnPower/lay-down-your-arms
