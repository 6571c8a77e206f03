folder: Townsfolk
type: harnCreature
documents:
  - name: Villein
    threat: 0.667
    icon: farmer
    description: |
      He owes his lord three days a week, and distrusts anyone who travels by choice. He knows who passed on the road, and when. In a mob he brings his flail.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 12,
          stamina: 13,
          dexterity: 10,
          agility: 10,
          eyesight: 11,
          hearing: 11,
          smell: 11,
          intelligence: 9,
          aura: 10,
          will: 10,
        }
      species: Human
      money: 3
    items:
      - { from: harnSkill/awareness, system: { ml: 46 } }
      - { from: harnSkill/dodge, system: { ml: 48 } }
      - { from: harnSkill/initiative, system: { ml: 38 } }
      - { from: harnSkill/unarmed, system: { ml: 40 } }
      - { from: harnSkill/flail, system: { ml: 42 } }
      - { from: harnSkill/agriculture, system: { ml: 68 } }
      - { from: harnSkill/weatherlore, system: { ml: 60 } }
      - { from: harnSkill/animalcraft, system: { ml: 50 } }
      - harnWeapon/grainflail
      - harnArmour/cloth-tunic
      - harnArmour/cloth-leggings
      - harnArmour/leather-shoes
      - harnTrait/pack-hunter
      - harnWeapon/fist
  - name: Innkeeper
    threat: 0.667
    icon: bust-mobcap--beer-stein
    description: |
      She hears everything that is said under her roof, and sells about half of it. The cudgel under the counter is for closing time. A guest who pays in advance gets the room with a bolt.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 12,
          stamina: 11,
          dexterity: 11,
          agility: 9,
          eyesight: 11,
          hearing: 15,
          smell: 13,
          intelligence: 12,
          aura: 10,
          will: 13,
        }
      species: Human
      height: 65
      money: 140
    items:
      - { from: harnSkill/awareness, system: { ml: 72 } }
      - { from: harnSkill/dodge, system: { ml: 45 } }
      - { from: harnSkill/initiative, system: { ml: 50 } }
      - { from: harnSkill/unarmed, system: { ml: 52 } }
      - { from: harnSkill/club, system: { ml: 52 } }
      - { from: harnSkill/brewing, system: { ml: 72 } }
      - { from: harnSkill/cookery, system: { ml: 65 } }
      - { from: harnSkill/intrigue, system: { ml: 78 } }
      - { from: harnSkill/rhetoric, system: { ml: 60 } }
      - {
          type: harnPower,
          name: Not in My House,
          icon: shouting,
          description: "A voice that has ended a thousand brawls.",
          system:
            {
              kind: natural,
              skill: initiative,
              level: 0,
              certainty: house,
              duration: "2 rounds",
              resisted: will,
              recovery: 30,
              area: { shape: burst, size: 20 },
              reaches: self,
              workings: [{ does: modifier, target: attack, amount: -20 }],
            },
        }
      - harnWeapon/club
      - harnArmour/cloth-tunic
      - harnArmour/cloth-leggings
      - harnArmour/leather-shoes
      - harnWeapon/fist
  - name: Mercantyler
    threat: 0.5
    icon: bust-burgher--two-coins
    description: |
      He moves wool one way and wine the other, and is always short of guards. He gives up his purse at once, because the real money is a note sewn into his hat.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 9,
          stamina: 10,
          dexterity: 11,
          agility: 10,
          eyesight: 13,
          hearing: 12,
          smell: 10,
          intelligence: 15,
          aura: 10,
          will: 13,
        }
      species: Human
      money: 620
    items:
      - { from: harnSkill/awareness, system: { ml: 60 } }
      - { from: harnSkill/dodge, system: { ml: 48 } }
      - { from: harnSkill/initiative, system: { ml: 42 } }
      - { from: harnSkill/unarmed, system: { ml: 32 } }
      - { from: harnSkill/dagger, system: { ml: 38 } }
      - { from: harnSkill/rhetoric, system: { ml: 82 } }
      - { from: harnSkill/mathematics, system: { ml: 75 } }
      - { from: harnSkill/intrigue, system: { ml: 70 } }
      - { from: harnSkill/law, system: { ml: 52 } }
      - { from: harnSkill/riding, system: { ml: 45 } }
      - harnWeapon/dagger
      - harnArmour/cloth-robe
      - harnArmour/leather-shoes
      - harnArmour/cloth-cap
      - harnGear/writing-kit
      - harnWeapon/fist
  - name: Town Watchman
    threat: 1
    icon: bust-kettle--lantern
    description: |
      He walks the streets after curfew with a lantern and a staff. He would rather raise the hue and cry than fight, and he can overlook a good deal for twopence.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 12,
          stamina: 11,
          dexterity: 10,
          agility: 10,
          eyesight: 12,
          hearing: 13,
          smell: 10,
          intelligence: 10,
          aura: 9,
          will: 10,
        }
      species: Human
      money: 8
    items:
      - { from: harnSkill/awareness, system: { ml: 62 } }
      - { from: harnSkill/dodge, system: { ml: 50 } }
      - { from: harnSkill/initiative, system: { ml: 52 } }
      - { from: harnSkill/unarmed, system: { ml: 55 } }
      - { from: harnSkill/spear, system: { ml: 56 } }
      - { from: harnSkill/law, system: { ml: 30 } }
      - { from: harnSkill/intrigue, system: { ml: 45 } }
      - {
          type: harnPower,
          name: Trip,
          icon: tripwire,
          description: "He thrusts the staff between a runner's ankles.",
          system:
            {
              kind: natural,
              skill: spear,
              level: 0,
              certainty: house,
              resisted: dodge,
              range: "3 yards",
              workings: [{ does: jolt, jolt: prone }],
            },
        }
      - harnWeapon/staff
      - harnArmour/quilt-tunic
      - harnArmour/leather-cap
      - harnArmour/cloth-leggings
      - harnArmour/leather-shoes
      - harnGear/lantern
      - harnGear/lamp-oil
      - harnWeapon/fist
  - name: Cutpurse
    threat: 1
    icon: bust-hooded--swap-bag
    description: |
      A thin youth who works the market for the thieves' guild. If he is caught, he throws lime and goes over the roofs. He can take you to people who do not wish to be found.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 8,
          stamina: 10,
          dexterity: 17,
          agility: 16,
          eyesight: 14,
          hearing: 14,
          smell: 10,
          intelligence: 12,
          aura: 10,
          will: 9,
        }
      species: Human
      height: 63
      money: 11
    items:
      - { from: harnSkill/awareness, system: { ml: 72 } }
      - { from: harnSkill/dodge, system: { ml: 80 } }
      - { from: harnSkill/initiative, system: { ml: 70 } }
      - { from: harnSkill/unarmed, system: { ml: 38 } }
      - { from: harnSkill/dagger, system: { ml: 48 } }
      - { from: harnSkill/legerdemain, system: { ml: 82 } }
      - { from: harnSkill/stealth, system: { ml: 78 } }
      - { from: harnSkill/climbing, system: { ml: 76 } }
      - { from: harnSkill/lockcraft, system: { ml: 52 } }
      - {
          type: harnPower,
          name: Handful of Lime,
          icon: dust-cloud,
          description: "It is flung at the eyes.",
          system:
            {
              kind: natural,
              skill: dodge,
              level: 0,
              certainty: house,
              resisted: dodge,
              range: "2 yards",
              duration: "2 rounds",
              recovery: 30,
              workings: [{ does: sense, sense: blind }],
            },
        }
      - harnWeapon/knife
      - harnArmour/cloth-tunic
      - harnArmour/cloth-leggings
      - harnArmour/leather-shoes
      - harnWeapon/fist
  - name: Village Smith
    threat: 1
    icon: blacksmith
    description: |
      The strongest person for miles, and the one whom the village sends to speak to armed strangers. He can shoe a horse or straighten a blade by morning. His apron turns sparks and knives.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 17,
          stamina: 15,
          dexterity: 13,
          agility: 9,
          eyesight: 10,
          hearing: 8,
          smell: 9,
          intelligence: 11,
          aura: 10,
          will: 13,
        }
      species: Human
      height: 72
      money: 55
    items:
      - { from: harnSkill/awareness, system: { ml: 42 } }
      - { from: harnSkill/dodge, system: { ml: 44 } }
      - { from: harnSkill/initiative, system: { ml: 48 } }
      - { from: harnSkill/unarmed, system: { ml: 62 } }
      - { from: harnSkill/club, system: { ml: 58 } }
      - { from: harnSkill/metalcraft, system: { ml: 78 } }
      - { from: harnSkill/weaponcraft, system: { ml: 48 } }
      - harnWeapon/mace
      - harnArmour/leather-tunic
      - harnArmour/leather-gauntlets
      - harnArmour/cloth-leggings
      - harnArmour/leather-shoes
      - harnWeapon/fist
  - name: Wandering Harper
    threat: 0.667
    icon: bust-braid--lyre
    description: |
      She carries news between halls, and sometimes reports on them. Her songs put heart into tired people, and a rude one can follow a miser for years.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 9,
          stamina: 11,
          dexterity: 15,
          agility: 13,
          eyesight: 12,
          hearing: 16,
          smell: 10,
          intelligence: 14,
          aura: 14,
          will: 12,
        }
      species: Human
      height: 66
      money: 26
    items:
      - { from: harnSkill/awareness, system: { ml: 68 } }
      - { from: harnSkill/dodge, system: { ml: 62 } }
      - { from: harnSkill/initiative, system: { ml: 52 } }
      - { from: harnSkill/unarmed, system: { ml: 35 } }
      - { from: harnSkill/dagger, system: { ml: 42 } }
      - { from: harnSkill/musician, system: { ml: 85 } }
      - { from: harnSkill/singing, system: { ml: 82 } }
      - { from: harnSkill/folklore, system: { ml: 78 } }
      - { from: harnSkill/intrigue, system: { ml: 72 } }
      - {
          type: harnPower,
          name: Marching Song,
          icon: musical-notes,
          description: "The last league goes by unnoticed.",
          system:
            {
              kind: natural,
              skill: initiative,
              level: 0,
              certainty: house,
              reaches: several,
              range: "10 yards",
              time: "5 minutes",
              recovery: 1440,
              workings: [{ does: fatigue, amount: -1 }],
            },
        }
      - harnWeapon/dagger
      - harnArmour/cloth-tunic
      - harnArmour/cloth-leggings
      - harnArmour/leather-shoes
      - harnWeapon/fist
