folder: Soldiers and outlaws
type: harnCreature
documents:
  - name: Poacher
    threat: 1
    icon: bust-feathered
    description: |
      He knows every deer path, and will hang if he is recognised. He shoots once from cover to slow the pursuit. Treated kindly, he is the best guide in the hundred.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 10,
          stamina: 12,
          dexterity: 14,
          agility: 13,
          eyesight: 15,
          hearing: 13,
          smell: 11,
          intelligence: 10,
          aura: 10,
          will: 10,
        }
      species: Human
      money: 4
    items:
      - { from: harnSkill/awareness, system: { ml: 70 } }
      - { from: harnSkill/dodge, system: { ml: 62 } }
      - { from: harnSkill/initiative, system: { ml: 52 } }
      - { from: harnSkill/unarmed, system: { ml: 42 } }
      - { from: harnSkill/bow, system: { ml: 70 } }
      - { from: harnSkill/dagger, system: { ml: 42 } }
      - { from: harnSkill/stealth, system: { ml: 75 } }
      - { from: harnSkill/tracking, system: { ml: 70 } }
      - harnWeapon/shortbow
      - { from: harnWeapon/knife, system: { ready: false } }
      - harnGear/arrow
      - harnGear/snare
      - harnArmour/cloth-tunic
      - harnArmour/cloth-leggings
      - harnArmour/leather-shoes
      - harnTrait/ambusher
      - harnWeapon/fist
  - name: Outlaw Captain
    threat: 2
    icon: bust-braid--crossed-swords
    description: |
      Once a sergeant, she holds her band together by sharing fairly and never losing. She asks for a toll first, and honours it. Her men fight better while she is shouting.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 13,
          stamina: 13,
          dexterity: 14,
          agility: 13,
          eyesight: 12,
          hearing: 12,
          smell: 10,
          intelligence: 13,
          aura: 11,
          will: 15,
        }
      species: Human
      money: 110
    items:
      - { from: harnSkill/awareness, system: { ml: 62 } }
      - { from: harnSkill/dodge, system: { ml: 65 } }
      - { from: harnSkill/initiative, system: { ml: 75 } }
      - { from: harnSkill/unarmed, system: { ml: 60 } }
      - { from: harnSkill/sword, system: { ml: 80 } }
      - { from: harnSkill/shield, system: { ml: 70 } }
      - { from: harnSkill/dagger, system: { ml: 60 } }
      - { from: harnSkill/rhetoric, system: { ml: 65 } }
      - {
          type: harnPower,
          name: Rally,
          icon: rally-the-troops,
          description: "She calls each of them by name.",
          system:
            {
              kind: natural,
              skill: initiative,
              level: 0,
              certainty: house,
              reaches: several,
              range: "20 yards",
              duration: "6 rounds",
              recovery: 30,
              workings: [{ does: modifier, target: attack, amount: 10 }, { does: modifier, target: shock, amount: 2 }],
            },
        }
      - harnWeapon/broadsword
      - harnWeapon/round-shield
      - { from: harnWeapon/dagger, system: { ready: false } }
      - harnArmour/ring-byrnie
      - harnArmour/kurbul-halfhelm
      - harnArmour/cloth-tunic
      - harnArmour/cloth-leggings
      - harnArmour/leather-shoes
      - harnWeapon/fist
  - name: Militia Spearman
    threat: 0.667
    icon: pikeman
    description: |
      A villager who drills four times a year and has a harvest to get in. He holds while his neighbours do, and not a moment longer.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 11,
          stamina: 12,
          dexterity: 10,
          agility: 10,
          eyesight: 11,
          hearing: 11,
          smell: 10,
          intelligence: 10,
          aura: 10,
          will: 9,
        }
      species: Human
      money: 5
    items:
      - { from: harnSkill/awareness, system: { ml: 44 } }
      - { from: harnSkill/dodge, system: { ml: 50 } }
      - { from: harnSkill/initiative, system: { ml: 44 } }
      - { from: harnSkill/unarmed, system: { ml: 42 } }
      - { from: harnSkill/spear, system: { ml: 48 } }
      - { from: harnSkill/shield, system: { ml: 42 } }
      - { from: harnSkill/agriculture, system: { ml: 55 } }
      - harnWeapon/spear
      - harnWeapon/round-shield
      - harnArmour/quilt-tunic
      - harnArmour/leather-cap
      - harnArmour/cloth-leggings
      - harnTrait/pack-hunter
      - harnWeapon/fist
  - name: Man-at-Arms
    threat: 1.5
    icon: swordman
    description: |
      A paid soldier in a lord's colours, who keeps his shield up and takes no chances. He obeys orders, and yields when the one who gave them is down.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 14,
          stamina: 13,
          dexterity: 12,
          agility: 12,
          eyesight: 11,
          hearing: 11,
          smell: 10,
          intelligence: 10,
          aura: 9,
          will: 12,
        }
      species: Human
      money: 30
    items:
      - { from: harnSkill/awareness, system: { ml: 50 } }
      - { from: harnSkill/dodge, system: { ml: 58 } }
      - { from: harnSkill/initiative, system: { ml: 68 } }
      - { from: harnSkill/unarmed, system: { ml: 58 } }
      - { from: harnSkill/sword, system: { ml: 74 } }
      - { from: harnSkill/shield, system: { ml: 72 } }
      - { from: harnSkill/dagger, system: { ml: 58 } }
      - harnWeapon/falchion
      - harnWeapon/kite-shield
      - { from: harnWeapon/dagger, system: { ready: false } }
      - harnArmour/quilt-tunic
      - harnArmour/ring-byrnie
      - harnArmour/plate-halfhelm
      - harnArmour/leather-leggings
      - harnArmour/leather-shoes
      - harnWeapon/fist
  - name: Yeoman Archer
    threat: 1.5
    icon: bowman
    description: |
      He holds his land in return for his longbow, and can hit a man at a hundred paces. He wears little armour, and falls back as soon as anyone comes close.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 14,
          stamina: 12,
          dexterity: 14,
          agility: 11,
          eyesight: 15,
          hearing: 11,
          smell: 10,
          intelligence: 10,
          aura: 10,
          will: 11,
        }
      species: Human
      money: 24
    items:
      - { from: harnSkill/awareness, system: { ml: 62 } }
      - { from: harnSkill/dodge, system: { ml: 55 } }
      - { from: harnSkill/initiative, system: { ml: 60 } }
      - { from: harnSkill/unarmed, system: { ml: 48 } }
      - { from: harnSkill/bow, system: { ml: 82 } }
      - { from: harnSkill/sword, system: { ml: 48 } }
      - harnWeapon/longbow
      - { from: harnWeapon/shortsword, system: { ready: false } }
      - harnGear/arrow
      - harnArmour/leather-vest
      - harnArmour/leather-cap
      - harnArmour/cloth-tunic
      - harnArmour/cloth-leggings
      - harnArmour/leather-shoes
      - harnWeapon/fist
  - name: Knight
    threat: 3
    icon: mounted-knight
    description: |
      Mailed from head to foot, he is all but proof against a peasant's weapons. Seat him on a warhorse for the charge. He expects to be ransomed, and offers the same to his equals.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 15,
          stamina: 15,
          dexterity: 13,
          agility: 12,
          eyesight: 12,
          hearing: 11,
          smell: 10,
          intelligence: 11,
          aura: 10,
          will: 14,
        }
      species: Human
      money: 240
      loadRating: 40
    items:
      - { from: harnSkill/awareness, system: { ml: 52 } }
      - { from: harnSkill/dodge, system: { ml: 55 } }
      - { from: harnSkill/initiative, system: { ml: 82 } }
      - { from: harnSkill/unarmed, system: { ml: 65 } }
      - { from: harnSkill/sword, system: { ml: 88 } }
      - { from: harnSkill/shield, system: { ml: 82 } }
      - { from: harnSkill/spear, system: { ml: 80 } }
      - { from: harnSkill/polearm, system: { ml: 80 } }
      - { from: harnSkill/riding, system: { ml: 82 } }
      - { from: harnSkill/heraldry, system: { ml: 55 } }
      - harnWeapon/broadsword
      - harnWeapon/kite-shield
      - { from: harnWeapon/lance, system: { ready: false } }
      - harnArmour/quilt-tunic
      - harnArmour/mail-hauberk
      - harnArmour/mail-cowl
      - harnArmour/mail-leggings
      - harnArmour/plate-halfhelm
      - harnArmour/leather-shoes
      - harnWeapon/fist
  - name: Ivinian Berserker
    threat: 2
    icon: viking-head
    description: |
      He is first off the ship, with a long axe and no shirt of mail. He does not guard himself, and notices his wounds afterwards. A good insult will get you a fair duel.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 17,
          stamina: 16,
          dexterity: 12,
          agility: 12,
          eyesight: 11,
          hearing: 10,
          smell: 10,
          intelligence: 9,
          aura: 10,
          will: 15,
        }
      species: Human
      height: 74
      money: 60
    items:
      - { from: harnSkill/awareness, system: { ml: 46 } }
      - { from: harnSkill/dodge, system: { ml: 50 } }
      - { from: harnSkill/initiative, system: { ml: 82 } }
      - { from: harnSkill/unarmed, system: { ml: 70 } }
      - { from: harnSkill/axe, system: { ml: 82 } }
      - { from: harnSkill/seamanship, system: { ml: 65 } }
      - { from: harnSkill/sarajin, system: { ml: 35 } }
      - harnWeapon/battleaxe
      - harnArmour/leather-vest
      - harnArmour/leather-leggings
      - harnArmour/plate-halfhelm
      - harnArmour/leather-shoes
      - harnTrait/battle-fury
      - harnTrait/reckless
      - harnWeapon/fist
  - name: Tribal Skirmisher
    threat: 1
    icon: bust-braid--stone-spear
    description: |
      She has watched the party since it crossed her people's boundary stream. She throws, fades into the trees, and comes back with cousins. Salt or iron buys safe passage.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 11,
          stamina: 14,
          dexterity: 13,
          agility: 15,
          eyesight: 14,
          hearing: 14,
          smell: 12,
          intelligence: 10,
          aura: 11,
          will: 12,
        }
      species: Human
    items:
      - { from: harnSkill/awareness, system: { ml: 72 } }
      - { from: harnSkill/dodge, system: { ml: 74 } }
      - { from: harnSkill/initiative, system: { ml: 62 } }
      - { from: harnSkill/unarmed, system: { ml: 55 } }
      - { from: harnSkill/spear, system: { ml: 66 } }
      - { from: harnSkill/throwing, system: { ml: 70 } }
      - { from: harnSkill/dagger, system: { ml: 52 } }
      - { from: harnSkill/stealth, system: { ml: 78 } }
      - { from: harnSkill/tracking, system: { ml: 72 } }
      - { from: harnWeapon/javelin, system: { quantity: 4 } }
      - { from: harnWeapon/knife, system: { ready: false } }
      - harnArmour/leather-vest
      - harnArmour/leather-leggings
      - harnTrait/ambusher
      - harnWeapon/fist
  - name: Khuzdul Clansman
    threat: 2
    icon: dwarf-face
    description: |
      He escorts his clan's goods in better mail than any human smith can make. He is slow to start a fight and very hard to move. He remembers a cheat for a century.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 17,
          stamina: 16,
          dexterity: 13,
          agility: 9,
          eyesight: 11,
          hearing: 13,
          smell: 12,
          intelligence: 11,
          aura: 8,
          will: 16,
        }
      species: Khuzdul
      height: 54
      money: 180
      loadRating: 30
    items:
      - { from: harnSkill/awareness, system: { ml: 55 } }
      - { from: harnSkill/dodge, system: { ml: 45 } }
      - { from: harnSkill/initiative, system: { ml: 70 } }
      - { from: harnSkill/unarmed, system: { ml: 62 } }
      - { from: harnSkill/axe, system: { ml: 80 } }
      - { from: harnSkill/shield, system: { ml: 74 } }
      - { from: harnSkill/mining, system: { ml: 70 } }
      - { from: harnSkill/metalcraft, system: { ml: 75 } }
      - { from: harnArmour/mail-hauberk, system: { quality: 2 } }
      - harnWeapon/handaxe
      - harnWeapon/round-shield
      - harnArmour/leather-leggings
      - harnArmour/leather-shoes
      - harnArmour/plate-halfhelm
      - harnTrait/night-vision
      - harnWeapon/fist
  - name: Sindarin Warden
    threat: 2
    icon: woman-elf-face
    description: |
      She keeps the border of the elven forest, and her first arrow is a warning. Those who come on are sung to sleep, and wake a league away. She kills only those who bring axes or fire.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 11,
          stamina: 13,
          dexterity: 17,
          agility: 17,
          eyesight: 18,
          hearing: 16,
          smell: 14,
          intelligence: 14,
          aura: 17,
          will: 14,
        }
      species: Sindarin
      height: 66
    items:
      - { from: harnSkill/awareness, system: { ml: 88 } }
      - { from: harnSkill/dodge, system: { ml: 82 } }
      - { from: harnSkill/initiative, system: { ml: 78 } }
      - { from: harnSkill/unarmed, system: { ml: 55 } }
      - { from: harnSkill/bow, system: { ml: 95 } }
      - { from: harnSkill/sword, system: { ml: 70 } }
      - { from: harnSkill/stealth, system: { ml: 95 } }
      - { from: harnSkill/siem, system: { ml: 78, piety: 40, devout: true, circle: 5 } }
      - harnWeapon/longbow
      - { from: harnWeapon/shortsword, system: { ready: false } }
      - harnGear/arrow
      - harnArmour/leather-tunic
      - harnArmour/cloth-leggings
      - harnArmour/leather-shoes
      - harnTrait/night-vision
      - harnPower/twilight-lull
      - harnWeapon/fist
  - name: Navehan Assassin
    threat: 2
    icon: cloak-dagger
    description: |
      He has been a servant in the house for a month. He strikes once, in the dark, with a poisoned dagger, and never explains. In a fair fight he is only a quick man without armour.
      The numbers are house values.
    system:
      attributes:
        {
          strength: 11,
          stamina: 12,
          dexterity: 16,
          agility: 16,
          eyesight: 14,
          hearing: 15,
          smell: 11,
          intelligence: 13,
          aura: 13,
          will: 16,
        }
      species: Human
      money: 36
    items:
      - { from: harnSkill/awareness, system: { ml: 78 } }
      - { from: harnSkill/dodge, system: { ml: 82 } }
      - { from: harnSkill/initiative, system: { ml: 85 } }
      - { from: harnSkill/unarmed, system: { ml: 70 } }
      - { from: harnSkill/dagger, system: { ml: 88 } }
      - { from: harnSkill/stealth, system: { ml: 92 } }
      - { from: harnSkill/climbing, system: { ml: 80 } }
      - { from: harnSkill/acting, system: { ml: 70 } }
      - { from: harnSkill/naveh, system: { ml: 68, piety: 30, devout: true, circle: 3 } }
      - { from: harnWeapon/dagger, system: { venom: blade-venom, doses: 2 } }
      - harnArmour/cloth-tunic
      - harnArmour/cloth-leggings
      - harnArmour/leather-shoes
      - harnArmour/cloth-cowl
      - harnTrait/ambusher
      - harnPower/cats-portion
      - harnPower/stopped-mouth
      - harnWeapon/fist
