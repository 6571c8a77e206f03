folder: Combat
type: harnSkill
img: systems/triskele/assets/icons/sword.svg
system: { group: combat, certainty: confirmed }
documents:
  - name: Axe
    img: systems/triskele/assets/icons/axe.svg
    description: Fighting with axes and warhammers.
    system:
      attributes: [strength, strength, dexterity]
      signs: [{ sign: ahnu, bonus: 1 }, { sign: feniri, bonus: 1 }, { sign: angberelius, bonus: 1 }]
      oml: 3
      specialties: [Battleaxe, Handaxe, Warhammer]
  - name: Blowgun
    img: systems/triskele/assets/icons/target.svg
    description: Shooting darts from a blowgun.
    system:
      attributes: [stamina, dexterity, eyesight]
      signs: [{ sign: hirin, bonus: 2 }, { sign: tarael, bonus: 1 }, { sign: nadai, bonus: 1 }]
      oml: 4
  - name: Bow
    img: systems/triskele/assets/icons/bow.svg
    description: Shooting bows and crossbows.
    system:
      attributes: [strength, dexterity, eyesight]
      signs: [{ sign: hirin, bonus: 1 }, { sign: tarael, bonus: 1 }, { sign: nadai, bonus: 1 }]
      oml: 2
      specialties: [Crossbow, Longbow, Shortbow]
  - name: Club
    img: systems/triskele/assets/icons/mace.svg
    description: Fighting with clubs, maces and mauls.
    system:
      attributes: [strength, strength, dexterity]
      signs: [{ sign: ulandus, bonus: 1 }, { sign: aralius, bonus: 1 }]
      oml: 4
      specialties: [Mace, Maul, Morningstar]
  - name: Dagger
    description: Fighting with daggers and knives.
    system:
      attributes: [dexterity, dexterity, eyesight]
      signs: [{ sign: angberelius, bonus: 2 }, { sign: nadai, bonus: 2 }]
      oml: 3
      specialties: [Keltan, Knife, Taburi]
  - name: Dodge
    img: systems/triskele/assets/icons/skill.svg
    description: Getting out of the way of a blow or a missile.
    system:
      attributes: [agility, agility, agility]
      oml: 5
      automatic: true
  - name: Flail
    img: systems/triskele/assets/icons/mace.svg
    description: Fighting with hinged and chained weapons.
    system:
      attributes: [dexterity, dexterity, dexterity]
      signs: [{ sign: hirin, bonus: 1 }, { sign: tarael, bonus: 1 }, { sign: nadai, bonus: 1 }]
      oml: 1
      specialties: [Grainflail, Warflail]
  - name: Initiative
    img: systems/triskele/assets/icons/hourglass.svg
    description: Sets the turn order. It improves only by rolls earned in combat.
    system:
      attributes: [agility, will, will]
      oml: 4
      automatic: true
  - name: Net
    description: Entangling a foe with a net.
    system:
      attributes: [dexterity, dexterity, eyesight]
      signs: [{ sign: masara, bonus: 1 }, { sign: skorus, bonus: 1 }, { sign: lado, bonus: 1 }]
      oml: 1
  - name: Polearm
    img: systems/triskele/assets/icons/spear.svg
    description: Fighting with long hafted weapons.
    system:
      attributes: [strength, strength, dexterity]
      signs: [{ sign: angberelius, bonus: 1 }, { sign: aralius, bonus: 1 }]
      oml: 2
      specialties: [Glaive, Lance, Pike, Poleaxe]
  - name: Riding
    img: systems/triskele/assets/icons/beast.svg
    description: Staying on a mount and making it obey.
    system:
      attributes: [dexterity, agility, will]
      signs: [{ sign: ulandus, bonus: 1 }, { sign: aralius, bonus: 1 }]
      oml: 1
  - name: Shield
    img: systems/triskele/assets/icons/shield.svg
    description: Blocking and striking with a shield.
    system:
      attributes: [strength, dexterity, dexterity]
      signs: [{ sign: ulandus, bonus: 1 }, { sign: lado, bonus: 1 }, { sign: masara, bonus: 1 }]
      oml: 3
      specialties: [Buckler, Kite, Knight, Round, Tower]
  - name: Sling
    img: systems/triskele/assets/icons/target.svg
    description: Casting stones from a sling.
    system:
      attributes: [dexterity, dexterity, eyesight]
      signs: [{ sign: hirin, bonus: 1 }, { sign: tarael, bonus: 1 }, { sign: nadai, bonus: 1 }]
      oml: 1
  - name: Spear
    img: systems/triskele/assets/icons/spear.svg
    description: Fighting with spears and staves, and throwing them.
    system:
      attributes: [strength, strength, dexterity]
      signs: [{ sign: aralius, bonus: 1 }, { sign: feniri, bonus: 1 }, { sign: ulandus, bonus: 1 }]
      oml: 3
      specialties: [Javelin, Staff, Trident]
  - name: Sword
    description: Fighting with swords.
    system:
      attributes: [strength, dexterity, dexterity]
      signs: [{ sign: angberelius, bonus: 3 }, { sign: ahnu, bonus: 1 }, { sign: nadai, bonus: 1 }]
      oml: 3
      specialties: [Bastard Sword, Battlesword, Broadsword, Estoc, Falchion, Shortsword]
  - name: Unarmed
    img: systems/triskele/assets/icons/fist.svg
    description: Punching, kicking and wrestling.
    system:
      attributes: [strength, dexterity, agility]
      signs: [{ sign: masara, bonus: 2 }, { sign: lado, bonus: 2 }, { sign: ulandus, bonus: 2 }]
      oml: 4
      automatic: true
  - name: Whip
    description: Striking with a whip.
    system:
      attributes: [dexterity, dexterity, eyesight]
      signs: [{ sign: hirin, bonus: 1 }, { sign: nadai, bonus: 1 }]
      oml: 1
