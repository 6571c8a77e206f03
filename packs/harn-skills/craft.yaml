folder: Craft & Lore
type: harnSkill
img: systems/triskele/assets/icons/hammer.svg
system: { group: craft, certainty: confirmed }
documents:
  - name: Agriculture
    description: Raising crops and running a farm.
    system:
      attributes: [strength, stamina, will]
      signs: [{ sign: ulandus, bonus: 2 }, { sign: aralius, bonus: 2 }]
      oml: 2
  - name: Alchemy
    img: systems/triskele/assets/icons/potion.svg
    description: Knowing and compounding rare substances.
    system:
      attributes: [smell, intelligence, aura]
      signs: [{ sign: skorus, bonus: 3 }, { sign: tai, bonus: 2 }, { sign: masara, bonus: 2 }]
      oml: 1
  - name: Animalcraft
    img: systems/triskele/assets/icons/beast.svg
    description: Breeding, training and tending animals.
    system:
      attributes: [agility, voice, will]
      signs: [{ sign: ulandus, bonus: 1 }, { sign: aralius, bonus: 1 }]
      oml: 1
      specialties: [Horses, Mules]
  - name: Astrology
    description: Casting and reading horoscopes.
    system:
      attributes: [eyesight, intelligence, aura]
      signs: [{ sign: tarael, bonus: 1 }]
      oml: 1
  - name: Brewing
    description: Making ale, mead and wine.
    system:
      attributes: [dexterity, smell, smell]
      signs: [{ sign: skorus, bonus: 3 }, { sign: tai, bonus: 2 }, { sign: masara, bonus: 2 }]
      oml: 2
  - name: Ceramics
    description: Throwing, glazing and firing pots.
    system:
      attributes: [dexterity, dexterity, eyesight]
      signs: [{ sign: ulandus, bonus: 2 }, { sign: aralius, bonus: 2 }]
      oml: 2
  - name: Cookery
    description: Preparing and preserving food.
    system:
      attributes: [dexterity, smell, smell]
      signs: [{ sign: skorus, bonus: 1 }]
      oml: 3
  - name: Drawing
    description: Making pictures, plans and maps.
    system:
      attributes: [dexterity, eyesight, eyesight]
      signs: [{ sign: skorus, bonus: 1 }, { sign: tai, bonus: 1 }]
      oml: 2
  - name: Embalming
    description: Preparing the dead.
    system:
      attributes: [dexterity, eyesight, smell]
      signs: [{ sign: skorus, bonus: 1 }, { sign: ulandus, bonus: 1 }]
      oml: 1
  - name: Engineering
    description: Designing engines, bridges and siege works.
    system:
      attributes: [dexterity, intelligence, intelligence]
      signs: [{ sign: ulandus, bonus: 2 }, { sign: aralius, bonus: 2 }, { sign: feniri, bonus: 1 }]
      oml: 1
  - name: Fishing
    description: Taking fish with line, net or trap.
    system:
      attributes: [dexterity, eyesight, will]
      signs: [{ sign: masara, bonus: 2 }, { sign: lado, bonus: 2 }]
      oml: 3
  - name: Fletching
    description: Making bows and arrows.
    system:
      attributes: [dexterity, dexterity, eyesight]
      signs: [{ sign: hirin, bonus: 2 }, { sign: tarael, bonus: 1 }, { sign: nadai, bonus: 1 }]
      oml: 1
  - name: Folklore
    img: systems/triskele/assets/icons/book.svg
    description: The tales and customs of one's own people.
    system:
      attributes: [voice, intelligence, intelligence]
      signs: [{ sign: tai, bonus: 2 }]
      oml: 3
  - name: Foraging
    description: Finding food in the wild.
    system:
      attributes: [dexterity, smell, intelligence]
      signs: [{ sign: ulandus, bonus: 2 }, { sign: aralius, bonus: 2 }]
      oml: 3
  - name: Glassworking
    description: Making glass and glassware.
    system:
      attributes: [dexterity, eyesight, will]
      signs: [{ sign: feniri, bonus: 2 }]
      oml: 1
  - name: Heraldry
    img: systems/triskele/assets/icons/flag.svg
    description: Reading and recording coats of arms.
    system:
      attributes: [dexterity, eyesight, will]
      signs: [{ sign: skorus, bonus: 1 }, { sign: tai, bonus: 1 }]
      oml: 1
  - name: Herblore
    img: systems/triskele/assets/icons/potion.svg
    description: Finding, knowing and preparing useful plants.
    system:
      attributes: [eyesight, smell, intelligence]
      signs: [{ sign: ulandus, bonus: 3 }, { sign: aralius, bonus: 2 }]
      oml: 1
  - name: Hidework
    description: Tanning hides and working leather and fur.
    system:
      attributes: [dexterity, smell, will]
      signs: [{ sign: ulandus, bonus: 1 }, { sign: aralius, bonus: 1 }]
      oml: 2
  - name: Hunting
    img: systems/triskele/assets/icons/beast.svg
    description: Stalking and trapping game.
    system:
      attributes: [agility, smell, intelligence]
      signs: [{ sign: ulandus, bonus: 2 }, { sign: aralius, bonus: 2 }]
      oml: 2
      specialties: [Trapping]
  - name: Inkcraft
    description: Making inks and pigments.
    system:
      attributes: [eyesight, smell, intelligence]
      signs: [{ sign: skorus, bonus: 2 }, { sign: tai, bonus: 1 }]
      oml: 1
  - name: Jewelcraft
    description: Cutting gems and working precious metal.
    system:
      attributes: [dexterity, eyesight, will]
      signs: [{ sign: feniri, bonus: 3 }, { sign: tarael, bonus: 1 }, { sign: aralius, bonus: 1 }]
      oml: 1
  - name: Law
    img: systems/triskele/assets/icons/book.svg
    description: Knowing the law and pleading a case.
    system:
      attributes: [voice, intelligence, will]
      signs: [{ sign: tarael, bonus: 1 }, { sign: tai, bonus: 1 }]
      oml: 1
  - name: Lockcraft
    description: Making locks and opening them.
    system:
      attributes: [dexterity, eyesight, will]
      signs: [{ sign: feniri, bonus: 1 }]
      oml: 1
  - name: Lore
    img: systems/triskele/assets/icons/book.svg
    description: Book learning about the past and the wider world.
    system:
      attributes: [eyesight, intelligence, intelligence]
      signs: [{ sign: tai, bonus: 2 }]
      oml: 2
  - name: Masonry
    description: Cutting stone and building with it.
    system:
      attributes: [strength, dexterity, intelligence]
      signs: [{ sign: ulandus, bonus: 2 }, { sign: aralius, bonus: 2 }]
      oml: 1
  - name: Mathematics
    img: systems/triskele/assets/icons/book.svg
    description: Reckoning and geometry.
    system:
      attributes: [intelligence, intelligence, will]
      signs: [{ sign: tai, bonus: 3 }, { sign: tarael, bonus: 1 }, { sign: skorus, bonus: 1 }]
      oml: 1
  - name: Metalcraft
    description: Forging and casting common metals.
    system:
      attributes: [strength, dexterity, will]
      signs: [{ sign: feniri, bonus: 3 }, { sign: ahnu, bonus: 1 }, { sign: angberelius, bonus: 1 }]
      oml: 1
  - name: Milling
    description: Grinding grain and keeping a mill.
    system:
      attributes: [strength, dexterity, smell]
      signs: [{ sign: ulandus, bonus: 1 }]
      oml: 2
  - name: Mining
    description: Finding ore and digging for it safely.
    system:
      attributes: [strength, eyesight, intelligence]
      signs: [{ sign: ulandus, bonus: 2 }, { sign: aralius, bonus: 2 }, { sign: feniri, bonus: 1 }]
      oml: 1
  - name: Perfumery
    description: Making scents, soaps and incense.
    system:
      attributes: [smell, smell, intelligence]
      signs: [{ sign: hirin, bonus: 1 }, { sign: skorus, bonus: 1 }, { sign: tarael, bonus: 1 }]
      oml: 1
  - name: Physician
    img: systems/triskele/assets/icons/potion.svg
    description: Treating wounds, stopping bleeding and attending the sick.
    system:
      attributes: [dexterity, eyesight, intelligence]
      signs: [{ sign: masara, bonus: 2 }, { sign: skorus, bonus: 1 }, { sign: tai, bonus: 1 }]
      oml: 1
  - name: Piloting
    description: Finding a ship's way.
    system:
      attributes: [dexterity, eyesight, intelligence]
      signs: [{ sign: lado, bonus: 3 }, { sign: masara, bonus: 1 }]
      oml: 1
  - name: Runecraft
    img: systems/triskele/assets/icons/rune.svg
    description: Carving runes and divining with them.
    system:
      attributes: [intelligence, aura, aura]
      signs: [{ sign: tai, bonus: 2 }, { sign: skorus, bonus: 1 }]
      oml: 1
  - name: Seamanship
    description: Handling boats and ships.
    system:
      attributes: [strength, dexterity, agility]
      signs: [{ sign: lado, bonus: 3 }, { sign: masara, bonus: 1 }, { sign: skorus, bonus: 1 }]
      oml: 2
  - name: Shipwright
    description: Building and repairing vessels.
    system:
      attributes: [strength, dexterity, intelligence]
      signs: [{ sign: lado, bonus: 3 }, { sign: masara, bonus: 1 }]
      oml: 1
  - name: Survival
    description: Making fire and shelter, and lasting in the wild.
    system:
      attributes: [strength, dexterity, intelligence]
      signs: [{ sign: ulandus, bonus: 2 }, { sign: aralius, bonus: 1 }]
      oml: 3
  - name: Tarotry
    description: Divining with cards.
    system:
      attributes: [intelligence, aura, will]
      signs:
        [{ sign: tarael, bonus: 2 }, { sign: tai, bonus: 2 }, { sign: skorus, bonus: 1 }, { sign: hirin, bonus: 1 }]
      oml: 1
  - name: Textilecraft
    description: Spinning, weaving and sewing.
    system:
      attributes: [dexterity, dexterity, eyesight]
      signs: [{ sign: ulandus, bonus: 1 }, { sign: aralius, bonus: 1 }]
      oml: 2
  - name: Timbercraft
    description: Felling trees and making timber of them.
    system:
      attributes: [strength, dexterity, agility]
      signs: [{ sign: ulandus, bonus: 3 }, { sign: aralius, bonus: 1 }]
      oml: 2
  - name: Tracking
    img: systems/triskele/assets/icons/beast.svg
    description: Following a trail and reading it.
    system:
      attributes: [eyesight, smell, will]
      signs: [{ sign: ulandus, bonus: 3 }, { sign: aralius, bonus: 3 }]
      oml: 2
  - name: Weaponcraft
    description: Making and mending weapons and armour.
    system:
      attributes: [strength, dexterity, will]
      signs: [{ sign: feniri, bonus: 3 }, { sign: ahnu, bonus: 1 }, { sign: angberelius, bonus: 1 }]
      oml: 1
  - name: Weatherlore
    description: Telling what the weather will do.
    system:
      attributes: [intelligence, eyesight, smell]
      signs:
        [{ sign: hirin, bonus: 1 }, { sign: tarael, bonus: 1 }, { sign: masara, bonus: 1 }, { sign: lado, bonus: 1 }]
      oml: 3
  - name: Woodcraft
    description: Carpentry and carving.
    system:
      attributes: [dexterity, dexterity, will]
      signs: [{ sign: ulandus, bonus: 2 }, { sign: aralius, bonus: 1 }, { sign: lado, bonus: 1 }]
      oml: 2
