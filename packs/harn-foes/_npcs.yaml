# The roles, names and lines of made NPCs. All are our own. docs/npcs.md explains the notation.
manners:
  - Spits for luck before any bargain.
  - Dates everything from the year of the bad barley.
  - Has few teeth, and whistles through the gap.
  - Asks a stranger's clan before their name.
  - Scratches, and blames the bedding.
  - Bows a little too low.
  - Trusts nobody from the next hundred.
  - Wears a charm for each of three gods.
  - Foretells rain by an old break.
  - Says little, and that mostly proverbs.
  - Bites every penny.
  - Has a cough, and a cure to recommend.
  - Claims kinship with a baron.
  - Will not start anything at the dark of the moon.
  - Talks to animals more kindly than to people.
  - Keeps a tally stick for grudges.
  - Smells of woodsmoke and onions.
  - Blushes when lying.
  - Repeats the last words that anyone says.
  - Is never seen without a hood.
peoples:
  - name: Hârnic
    weight: 7
    has: [language-harnic]
    men: Aldryn, Baryn, Cedrel, Dagald, Eadan, Faryl, Gorlyn, Haldan, Ilbert, Jarold, Kelmar, Lothyn, Merec, Norald, Obrec, Pelyn, Raeld, Sedrik, Tamys, Urien, Valard, Wulmer, Yvor, Brant
    women: Aelda, Berys, Cathel, Derwa, Elyne, Fayra, Gytha, Hawys, Ilsa, Jenet, Kerys, Lysel, Merla, Nerys, Orla, Perwen, Rhyla, Sefa, Tesyn, Ulfra, Velys, Wenna, Ysel, Brida
    families: of Aldmer, of Barlen, of Cawdry, of Denhal, of Elvet, of Farnis, of Gelden, of Harth, of Isken, of Jedwal, of Kelby, of Lorkin, of Marwel, of Nethry, of Orbel, of Pellin, of Quarl, of Rethen, of Sarnby, of Tolven, of Ulden, of Varrin, of Wethal, of Yeld
  - name: Ivinian
    weight: 1
    has: [language-ivinian, language-harnic]
    men: Arnvid, Bjarni, Eyolf, Grim, Hauk, Ketil, Orm, Ragni, Skuli, Thorvald, Ulf, Vigi
    women: Asdis, Bera, Dalla, Gudrid, Halla, Jorun, Katla, Ragna, Signy, Thyra, Unn, Vigdis
    families: Ashoar, Coldbeck, Elkhorn, Farsailed, Gullskerry, Halfmast, Ironthole, Longstrand, Ravensund, Sealskin, Tarhand, Whalebone
roles:
  - name: Guard
    icons: [guards, pikeman, light-helm]
    best: [strength, stamina, dexterity]
    fights: true
    women: 10
    purse: 6
    main: [awareness]
    side: [intrigue, heraldry | law]
    kit:
      - spear + round-shield | mace + round-shield | poleaxe
      - dagger
      - cloth-leggings + leather-shoes
      - [quilt-tunic + leather-cap, quilt-gambeson + kurbul-halfhelm, quilt-tunic + ring-vest + plate-halfhelm]
      - torch | lantern + lamp-oil
    lines:
      - Knows which carts are not to be searched.
      - Was asleep on the one night that mattered.
      - Hopes to marry into the bakery.
      - Has a cousin in the cells, and the key.
  - name: Man-at-arms
    icons: [swordman, barbute, brutal-helm]
    best: [strength, stamina, dexterity, will]
    fights: true
    women: 10
    purse: 10
    side: [survival, foraging, weaponcraft | physician]
    kit:
      - broadsword + round-shield | falchion + round-shield | spear + kite-shield
      - dagger
      - cloth-leggings + leather-calf-boots
      - [
          quilt-gambeson + kurbul-halfhelm,
          quilt-tunic + ring-vest + plate-halfhelm,
          quilt-tunic + mail-byrnie + plate-halfhelm,
        ]
      - blanket
    lines:
      - Is owed a season's pay by a dead lord.
      - Held a ford once, and tells of it nightly.
      - Ran from a manor at fifteen, and fears being known.
      - Wants ten acres and no more marching.
  - name: Archer
    icons: [bowman, archer]
    best: [strength, dexterity, eyesight]
    fights: true
    women: 15
    purse: 8
    side: [fletching, agriculture, stealth]
    kit:
      - longbow + arrow x24 | shortbow + arrow x24 | crossbow + bolt x20
      - shortsword | handaxe
      - cloth-leggings + leather-shoes + quiver
      - [cloth-tunic + leather-cap, quilt-tunic + leather-cap, quilt-tunic + kurbul-halfhelm]
    lines:
      - Has served the forty days, and is counting the extra ones.
      - Learned to shoot on the lord's deer.
      - Keeps the spare string under a cap, and never takes it off.
      - Loosed the shot that somebody else was knighted for.
  - name: Knight
    icons: [mounted-knight, visored-helm, black-knight-helm]
    best: [strength, stamina, dexterity, agility, will]
    fights: true
    women: 5
    peoples: [Hârnic]
    purse: 60
    main: [riding]
    side: [heraldry, intrigue, dancing | law]
    kit:
      - broadsword + kite-shield | mace + kite-shield | bastard-sword
      - dagger
      - quilt-tunic + cloth-leggings + leather-calf-boots
      - [
          ring-byrnie + plate-halfhelm,
          mail-byrnie + plate-halfhelm,
          mail-byrnie + plate-halfhelm + kurbul-greaves,
          mail-hauberk + plate-great-helm,
        ]
    lines:
      - Is a third child, and needs a war or a wedding.
      - Still owes a ransom from the last tourney.
      - Holds a manor by a charter that will not bear reading.
      - Has sworn to two lords, who have now quarrelled.
  - name: Outlaw
    icons: [bust-hooded, hooded-assassin, bust-feathered]
    womensIcons: [bust-braid--crossed-swords, bust-cloaked]
    best: [dexterity, agility]
    fights: true
    women: 25
    purse: 3
    main: [stealth]
    side: [survival, foraging, tracking | intrigue]
    kit:
      - club | spear | handaxe | falchion
      - shortbow + arrow | knife
      - cloth-tunic + cloth-leggings + leather-shoes
      - [none, leather-vest, leather-tunic + leather-cap]
    lines:
      - Struck a reeve, and has been in the woods since.
      - Creeps home on feast days to see the children.
      - Will not last another winter out here, and knows it.
      - Is fed by a village that would deny it.
  - name: Raider
    icons: [viking-head, bust-raider, horned-helm]
    womensIcons: [bust-braid--crossed-swords]
    best: [strength, stamina, dexterity]
    fights: true
    women: 20
    peoples: [Ivinian]
    purse: 14
    main: [seamanship]
    side: [swimming, weatherlore, piloting | singing]
    kit:
      - battleaxe | handaxe + round-shield | broadsword + round-shield
      - knife | javelin x2
      - cloth-leggings + leather-calf-boots
      - [leather-tunic + leather-cap, leather-tunic + plate-halfhelm, cloth-tunic + ring-byrnie + plate-halfhelm]
    lines:
      - Needs silver for a blood price by midwinter.
      - Would as soon trade, if the village looks strong.
      - Makes verses about each fight, during it.
      - Is seasick, and will kill whoever mentions it.
  - name: Hunter
    icons: [bust-feathered, bust-trapper, archer]
    womensIcons: [bust-braid, archer]
    best: [dexterity, eyesight, hearing]
    fights: true
    women: 30
    purse: 4
    main: [tracking, stealth, survival]
    side: [hunting, foraging, hidework | weatherlore]
    kit:
      - shortbow + arrow | longbow + arrow
      - spear | knife
      - leather-tunic + cloth-leggings + leather-shoes
      - snare x3 + flint-and-steel
    lines:
      - Has seen gargun sign nearer than anyone believes.
      - Trades salt with the tribes, which is forbidden.
      - Knows a ring of stones where the dogs will not go.
      - Lost a partner last autumn, and came back with both packs.
  - name: Thief
    icons: [bust-hooded--swap-bag, cowled, robber]
    womensIcons: [bust-cloaked--swap-bag, bust-cloaked]
    best: [dexterity, agility, hearing]
    purse: 8
    main: [stealth, legerdemain | lockcraft]
    side: [climbing, intrigue, legerdemain, lockcraft, acting | acrobatics]
    kit: [dagger | knife | club, cloth-tunic + cloth-leggings + cloth-cowl + leather-shoes, sack | rope-50-ft]
    lines:
      - Is working this town without the guild's leave.
      - Has one brand already, and cannot afford a second.
      - Took a purse with a letter in it, and wishes otherwise.
      - Knows a way into the keep by the drains.
  - name: Shek-Pvar
    icons: [wizard-face, warlock-hood, cowled]
    womensIcons: [bust-braid--flame, bust-cloaked]
    best: [aura, intelligence, will]
    peoples: [Hârnic]
    purse: 24
    side: [neutral, script-lakise, folklore, mathematics | alchemy | astrology]
    kit:
      - staff | dagger
      - cloth-robe + leather-shoes + writing-kit
      - >-
        scalding-hilt + spit-of-embers + salamanders-coat + bursting-kiln + ember-garnet |
        cold-poultice + glazed-ground + icicle-dart + flowing-guard + heart-of-the-glacier + black-pearl |
        leechs-eye + green-knitting + grasping-turf + withering-grasp + living-rowan-wand |
        wisp-lantern + noon-glare + shouldering-wind + stolen-breath + white-lance + clear-quartz-lens |
        whetting-word + purse-sense + leaden-harness + hide-of-bronze + nail-squall + lodestone-ring |
        ordered-shelves + weighing-glance + nagging-doubt + old-friend + siege-of-the-mind + ivory-knot
    lines:
      - Passes for a seller of inks.
      - Must bring the chantry something new within the year.
      - Is following a renegade, and hopes not to catch up.
      - Worked one spell in public, and has been moving ever since.
  - name: Priest
    icons: [monk-face, prayer, cowled]
    best: [will, voice, intelligence, aura]
    purse: 10
    main: [rhetoric]
    side: [oratory, script-lakise, physician | law | embalming]
    kit:
      - staff | mace
      - cloth-robe + leather-shoes + candle x2
      - >-
        labourers-rest + gentle-hands + lay-down-your-arms + fever-breaks |
        shield-of-the-weak + steadfast-line + fair-field |
        relish-of-pain + tyrants-roar + searing-tithe |
        scribes-lamp + measure-of-a-life + unanswerable-riddle |
        gilded-tongue + velvet-hour + longing-glance
    lines:
      - Was sent here for asking about the temple's accounts.
      - Carries a relic, and has doubts about it.
      - Is hiding someone in the tithe barn.
      - Has dreamed of one of the party three nights running.
  - name: Physician
    icons: [plague-doctor-profile, bust-burgher--herbs-bundle, bust-bearded--scalpel]
    womensIcons: [bust-cloaked--herbs-bundle]
    best: [intelligence, dexterity, eyesight]
    purse: 18
    main: [physician, herblore]
    side: [script-lakise, alchemy | astrology]
    kit: [knife | staff, cloth-robe + leather-shoes, dressings x6 + belt-pouch]
    lines:
      - Does not think that the old lord died of a chill.
      - Asks for the fee first, having learned to.
      - Pays the gravedigger for a look at the dead.
      - Has seen two cases of something, and is packing.
  - name: Merchant
    icons: [bust-burgher--two-coins, bust-burgher, bust-locks--two-coins]
    womensIcons: [bust-mobcap--two-coins]
    best: [intelligence, voice, will]
    women: 30
    purse: 80
    main: [rhetoric, intrigue]
    side: [mathematics, script-lakise, riding | seamanship]
    kit: [dagger | staff, cloth-tunic + cloth-leggings + leather-calf-boots + belt-pouch]
    wares:
      - rations-one-day x20 + torch x12 + blanket x4 + rope-50-ft x3
      - lantern x2 + lamp-oil x8 | candle x20 + flint-and-steel x4 | backpack x3 + sack x8
      - knife x4 + arrow x36 | handaxe x2 + spear x3 | cloth-tunic x4 + leather-shoes x4
      - [none, quilt-tunic x2 | shortbow x2, broadsword | ring-vest, mail-byrnie | plate-halfhelm x2]
    lines:
      - Has goods under the wool that paid no toll.
      - Holds a knight's note, and dares not present it.
      - Lost a caravan, and suspects the guide.
      - Carries letters for someone, and asks no questions.
  - name: Villager
    icons: [farmer, bust-bearded, blacksmith]
    womensIcons: [bust-mobcap, bust-braid]
    best: [stamina, strength]
    purse: 2
    main: [agriculture | animalcraft | fishing | woodcraft | brewing | metalcraft]
    side: [weatherlore, folklore]
    kit: [staff | club | grainflail | knife, cloth-tunic + cloth-leggings + leather-shoes]
    lines:
      - Is two pence short of the rent.
      - Grinds corn at home, and hides the quern.
      - Has moved a boundary stone a foot each year.
      - Ploughed up something old, and put it under the bed.
