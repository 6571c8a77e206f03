folder: Mages and priests
type: harnCreature
documents:
  - name: Shek-Pvar of Peleahn
    threat: 1
    icon: fire-silhouette
    description: |
      A fire mage on her wandering year, short of money and of patience. She opens with her largest spell, and tires quickly. Her chantry would pay to keep the story quiet.
      The numbers are house values.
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
          intelligence: 15,
          aura: 17,
          will: 15,
        }
      species: Human
      money: 18
    items:
      - { from: harnSkill/awareness, system: { ml: 52 } }
      - { from: harnSkill/dodge, system: { ml: 68 } }
      - { from: harnSkill/initiative, system: { ml: 62 } }
      - { from: harnSkill/unarmed, system: { ml: 38 } }
      - { from: harnSkill/dagger, system: { ml: 42 } }
      - { from: harnSkill/peleahn, system: { ml: 84, primary: true } }
      - { from: harnSkill/neutral, system: { ml: 50 } }
      - harnWeapon/dagger
      - harnArmour/cloth-robe
      - harnArmour/leather-shoes
      - harnGear/ember-garnet
      - harnPower/spit-of-embers
      - harnPower/bursting-kiln
      - harnPower/scalding-hilt
      - harnPower/salamanders-coat
      - harnWeapon/fist
  - name: Shek-Pvar of Savorya
    threat: 0.667
    icon: wizard-face
    description: |
      A mild old scholar whom everybody seems to like, and nobody can say why. He has no spell that draws blood. He turns one of the party into his friend, and lets the friend argue.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 8,
          stamina: 9,
          dexterity: 11,
          agility: 9,
          eyesight: 11,
          hearing: 12,
          smell: 10,
          intelligence: 18,
          aura: 18,
          will: 17,
        }
      species: Human
      money: 300
    items:
      - { from: harnSkill/awareness, system: { ml: 66 } }
      - { from: harnSkill/dodge, system: { ml: 45 } }
      - { from: harnSkill/initiative, system: { ml: 50 } }
      - { from: harnSkill/unarmed, system: { ml: 30 } }
      - { from: harnSkill/spear, system: { ml: 35 } }
      - { from: harnSkill/savorya, system: { ml: 88, primary: true } }
      - { from: harnSkill/neutral, system: { ml: 60 } }
      - { from: harnSkill/mental-conflict, system: { ml: 85 } }
      - { from: harnSkill/intrigue, system: { ml: 75 } }
      - harnWeapon/staff
      - harnArmour/cloth-robe
      - harnArmour/leather-shoes
      - harnPower/old-friend
      - harnPower/nagging-doubt
      - harnPower/weighing-glance
      - harnPower/siege-of-the-mind
      - harnPower/unravelling
      - harnWeapon/fist
  - name: Renegade of Odivshe
    threat: 0.667
    icon: warlock-hood
    description: |
      A water mage cast out of the Shek-Pvar, who now wrecks ships for a share of the cargo. He fights from inside his own darkness, on ground that he has glazed with ice.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 10,
          stamina: 12,
          dexterity: 15,
          agility: 12,
          eyesight: 12,
          hearing: 12,
          smell: 10,
          intelligence: 15,
          aura: 16,
          will: 14,
        }
      species: Human
      money: 150
    items:
      - { from: harnSkill/awareness, system: { ml: 58 } }
      - { from: harnSkill/dodge, system: { ml: 60 } }
      - { from: harnSkill/initiative, system: { ml: 58 } }
      - { from: harnSkill/unarmed, system: { ml: 40 } }
      - { from: harnSkill/dagger, system: { ml: 50 } }
      - { from: harnSkill/odivshe, system: { ml: 80, primary: true } }
      - { from: harnSkill/neutral, system: { ml: 48 } }
      - { from: harnSkill/swimming, system: { ml: 75 } }
      - harnWeapon/dagger
      - harnArmour/cloth-robe
      - harnArmour/leather-shoes
      - harnGear/black-pearl
      - harnPower/icicle-dart
      - harnPower/well-of-night
      - harnPower/glazed-ground
      - harnPower/heart-of-the-glacier
      - harnWeapon/fist
  - name: Hedge Witch
    threat: 0.5
    icon: witch-face
    description: |
      The village comes to her by night and crosses the road by day. She has a little of Fyvria and a real talent for ill-wishing. She is paid in eggs, favours and secrets.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 8,
          stamina: 11,
          dexterity: 13,
          agility: 10,
          eyesight: 12,
          hearing: 13,
          smell: 15,
          intelligence: 14,
          aura: 17,
          will: 15,
        }
      species: Human
      height: 62
      money: 9
    items:
      - { from: harnSkill/awareness, system: { ml: 68 } }
      - { from: harnSkill/dodge, system: { ml: 48 } }
      - { from: harnSkill/initiative, system: { ml: 45 } }
      - { from: harnSkill/unarmed, system: { ml: 32 } }
      - { from: harnSkill/dagger, system: { ml: 35 } }
      - { from: harnSkill/fyvria, system: { ml: 62, primary: true } }
      - { from: harnSkill/hex, system: { ml: 65 } }
      - { from: harnSkill/herblore, system: { ml: 85 } }
      - { from: harnSkill/physician, system: { ml: 62 } }
      - harnWeapon/knife
      - harnArmour/cloth-robe
      - harnArmour/leather-shoes
      - harnGear/antidote
      - harnPower/ill-wish
      - harnPower/grasping-turf
      - harnPower/green-knitting
      - harnPower/sweeten-the-wound
      - harnWeapon/fist
  - name: Priest of Agrik
    threat: 1.5
    icon: bust-bearded--flame
    description: |
      He serves the god of fire and war, and believes that mercy insults the strong. He cows a crowd with his voice, and then picks one of them to burn.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 15,
          stamina: 14,
          dexterity: 12,
          agility: 11,
          eyesight: 11,
          hearing: 10,
          smell: 9,
          intelligence: 12,
          aura: 15,
          will: 16,
        }
      species: Human
      money: 90
    items:
      - { from: harnSkill/awareness, system: { ml: 50 } }
      - { from: harnSkill/dodge, system: { ml: 52 } }
      - { from: harnSkill/initiative, system: { ml: 74 } }
      - { from: harnSkill/unarmed, system: { ml: 60 } }
      - { from: harnSkill/club, system: { ml: 74 } }
      - { from: harnSkill/shield, system: { ml: 62 } }
      - { from: harnSkill/agrik, system: { ml: 80, piety: 45, devout: true, circle: 4 } }
      - { from: harnSkill/oratory, system: { ml: 65 } }
      - harnWeapon/mace
      - harnWeapon/round-shield
      - harnArmour/ring-byrnie
      - harnArmour/plate-halfhelm
      - harnArmour/cloth-robe
      - harnArmour/leather-shoes
      - harnPower/tyrants-roar
      - harnPower/searing-tithe
      - harnPower/relish-of-pain
      - harnWeapon/fist
  - name: Priest of Morgath
    threat: 0.667
    icon: grim-reaper
    description: |
      By day she lays out the town's dead, and not all of them stay buried. She keeps corpses between herself and harm, and mends her own wounds with other people's lives.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 9,
          stamina: 11,
          dexterity: 11,
          agility: 10,
          eyesight: 11,
          hearing: 12,
          smell: 7,
          intelligence: 14,
          aura: 17,
          will: 17,
        }
      species: Human
      money: 130
    items:
      - { from: harnSkill/awareness, system: { ml: 56 } }
      - { from: harnSkill/dodge, system: { ml: 50 } }
      - { from: harnSkill/initiative, system: { ml: 55 } }
      - { from: harnSkill/unarmed, system: { ml: 40 } }
      - { from: harnSkill/dagger, system: { ml: 52 } }
      - { from: harnSkill/morgath, system: { ml: 88, piety: 60, devout: true, circle: 5 } }
      - { from: harnSkill/embalming, system: { ml: 75 } }
      - harnWeapon/dagger
      - harnArmour/cloth-robe
      - harnArmour/leather-shoes
      - harnPower/grave-chill
      - harnPower/festering-word
      - harnPower/draught-of-life
      - harnWeapon/fist
  - name: Priest of Peoni
    threat: 0.5
    icon: monk-face
    description: |
      He walks from village to village, and tends anyone who is hurt, outlaws included. He steps between drawn swords and asks both sides to stop. Harming him turns the whole countryside against you.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 10,
          stamina: 13,
          dexterity: 12,
          agility: 10,
          eyesight: 11,
          hearing: 12,
          smell: 11,
          intelligence: 12,
          aura: 15,
          will: 15,
        }
      species: Human
      money: 2
    items:
      - { from: harnSkill/awareness, system: { ml: 52 } }
      - { from: harnSkill/dodge, system: { ml: 48 } }
      - { from: harnSkill/initiative, system: { ml: 40 } }
      - { from: harnSkill/unarmed, system: { ml: 30 } }
      - { from: harnSkill/spear, system: { ml: 30 } }
      - { from: harnSkill/peoni, system: { ml: 78, piety: 55, devout: true, circle: 4 } }
      - { from: harnSkill/physician, system: { ml: 70 } }
      - { from: harnSkill/agriculture, system: { ml: 55 } }
      - harnWeapon/staff
      - harnArmour/cloth-robe
      - harnArmour/leather-shoes
      - harnGear/dressings
      - harnPower/gentle-hands
      - harnPower/fever-breaks
      - harnPower/lay-down-your-arms
      - harnPower/labourers-rest
      - harnWeapon/fist
  - name: Chaplain of Larani
    threat: 1.5
    icon: bust-cloaked--templar-shield
    description: |
      She rides with a fighting order, and judges its quarrels. She shields the weakest person present before she draws her own sword, and she holds people to their word.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 13,
          stamina: 13,
          dexterity: 12,
          agility: 12,
          eyesight: 12,
          hearing: 11,
          smell: 10,
          intelligence: 13,
          aura: 15,
          will: 16,
        }
      species: Human
      money: 70
      loadRating: 15
    items:
      - { from: harnSkill/awareness, system: { ml: 56 } }
      - { from: harnSkill/dodge, system: { ml: 56 } }
      - { from: harnSkill/initiative, system: { ml: 72 } }
      - { from: harnSkill/unarmed, system: { ml: 52 } }
      - { from: harnSkill/sword, system: { ml: 70 } }
      - { from: harnSkill/shield, system: { ml: 72 } }
      - { from: harnSkill/larani, system: { ml: 76, piety: 45, devout: true, circle: 4 } }
      - { from: harnSkill/law, system: { ml: 60 } }
      - { from: harnSkill/riding, system: { ml: 60 } }
      - harnWeapon/broadsword
      - harnWeapon/kite-shield
      - harnArmour/mail-byrnie
      - harnArmour/quilt-vest
      - harnArmour/plate-halfhelm
      - harnArmour/leather-leggings
      - harnArmour/leather-shoes
      - harnPower/shield-of-the-weak
      - harnPower/steadfast-line
      - harnPower/fair-field
      - harnWeapon/fist
