# The roles, names and lines of made NPCs. All are our own. docs/npcs.md explains the notation.
manners:
  - Hums when nervous.
  - Never sits with their back to a door.
  - Counts everything, aloud.
  - Laughs a moment too late.
  - Is always eating something.
  - Speaks so softly that people lean in.
  - Swears by a different god each time.
  - Has a burn on one hand, and three stories for it.
  - Calls everyone cousin.
  - Touches iron whenever magic is mentioned.
  - Answers a question with a question.
  - Is vain about a very ordinary hat.
  - Forgets names, but never a debt.
  - Apologises before being rude.
  - Whittles small animals, and leaves them about.
  - Quotes a grandmother on every subject.
  - Will bet on anything.
  - Smells of cloves and wet dog.
  - Squints, and will not admit to needing to.
  - Is cheerful in proportion to the danger.
peoples:
  - name: Human
    weight: 7
    has: [harpRace/human]
    men: Aldous, Berrin, Corvin, Dask, Edric, Fenn, Garrod, Hollis, Ivor, Jorund, Kester, Lorn, Maddoc, Nevin, Osric, Perrin, Quill, Rusk, Stellan, Tobren, Ulric, Varn, Wystan, Yorrel
    women: Annic, Bryde, Cressa, Delwen, Elsbet, Farrah, Gisla, Hesper, Isolt, Jessamy, Kerra, Linnet, Maris, Nessa, Odile, Petra, Rilla, Sabeth, Tamsin, Una, Verity, Wrenna, Ysanne, Zella
    families: Applegarth, Blackmere, Coldwell, Dunmarrow, Eastwick, Fallowby, Greaves, Harrowgate, Inchley, Kettleby, Larkmoor, Marlpit, Nettlefold, Oxbridge, Pellam, Reedham, Saltash, Tarrow, Underbough, Vessey, Wainscot, Yarrowby, Crowhurst, Mossop
  - name: Dwarf
    weight: 1
    has: [harpRace/dwarf, dark-vision-greater, stone-sense]
    men: Borrak, Dagrun, Grommel, Harbek, Kordin, Murn, Orsk, Thrand, Ulfgrim, Vondar
    women: Asgra, Brunna, Dagny, Gerda, Hildrun, Ketta, Magra, Runa, Sigrit, Torva
    families: Anvilsong, Coalbraid, Deepdelve, Flintlode, Greyseam, Hearthwedge, Orecart, Slatebrow, Tinvein, Underforge
  - name: Elf
    weight: 1
    has: [harpRace/elf, night-vision, quiet-stride]
    men: Aelric, Caelith, Eluvan, Faerel, Ithrien, Laucan, Maelor, Sylvarn, Taurel, Vaelin
    women: Aerith, Celune, Elowyn, Ilyra, Liriel, Maelis, Naivara, Saelwen, Thessaly, Ysolde
    families: Aspenveil, Dawnwater, Evenfern, Hazelshade, Larkspire, Mistbough, Rainfallow, Silverreed, Willowmere, Yewsong
  - name: Halfling
    weight: 1
    has: [harpRace/halfling, extremely-nimble]
    men: Barnaby, Cob, Dob, Emmet, Finnow, Jory, Ludo, Nob, Pell, Wick
    women: Bryony, Clover, Dilly, Hetty, Mab, Nan, Posy, Sorrel, Tansy, Winnow
    families: Barleymow, Butterchurn, Crumpet, Dimble, Goosegog, Hobnail, Medlar, Puddifoot, Tuckwell, Warmhearth
roles:
  - name: Guard
    icons: [guards, pikeman, light-helm]
    best: [st, co]
    fights: true
    purse: 6
    main: [perception]
    side: [streetwise, signaling | tracking | healing]
    kit:
      - short-sword + normal-shield | mace + normal-shield | halberd
      - light-crossbow + bolts
      - [soft-leather-armor, rigid-leather-armor, rigid-leather-armor, chain-armor]
      - shield-training
      - lantern + lamp-oil | torch x2
    lines:
      - Is a month from a pension, and means to reach it.
      - Takes small bribes, and reports large ones.
      - Wants to arrest somebody important, just once.
      - Let someone through last night, and is sick with worry.
  - name: Soldier
    icons: [swordman, barbute, brutal-helm]
    best: [st, ag, co]
    fights: true
    purse: 8
    side: [foraging-survival, healing | riding (Horses) | swimming]
    kit:
      - broadsword + normal-shield | war-hammer + full-shield | hand-axe + normal-shield | battle-axe
      - dagger | dirk
      - [soft-leather-armor, rigid-leather-armor, chain-armor, chain-armor, plate-and-chain-armor]
      - shield-training
      - bedroll + trail-rations + waterskin
    lines:
      - Has not been paid since the thaw.
      - Carries a dead friend's letter, and cannot read the address.
      - Has fought on both sides of the same war.
      - Is saving for a mill, and knows just which one.
  - name: Archer
    icons: [bowman, archer, bust-kettle--crossbow]
    best: [st, ag, qu]
    fights: true
    purse: 6
    main: [perception]
    side: [sniping, stalking-hiding, crafts (Fletching) | climbing]
    kit:
      - short-bow + arrows | long-bow + arrows | light-crossbow + bolts
      - short-sword | hand-axe
      - [soft-leather-armor, soft-leather-armor, rigid-leather-armor]
      - quiver
    lines:
      - Gives each missile a name, and wants them all back.
      - Came second at the harvest shoot, and says that it was fixed.
      - Once missed on purpose, and has told nobody.
      - Dreads being close enough to see a face.
  - name: Knight
    icons: [visored-helm, black-knight-helm, mounted-knight]
    best: [st, ag, co, pr]
    fights: true
    peoples: [Human, Elf]
    purse: 40
    main: [riding (Horses)]
    side: [public-speaking, mundane-lore (Heraldry), animal-handling | dancing]
    kit:
      - long-sword + full-shield | morning-star + full-shield | two-handed-sword
      - dagger
      - [rigid-leather-armor, chain-armor, chain-armor, plate-and-chain-armor, plate-armor]
      - shield-training
      - cloak + boots
    lines:
      - Is under a vow to refuse no challenge, and regrets it.
      - Owes more for the armour than the estate is worth.
      - Is looking for a sibling who took the family's sword.
      - Serves a lord who does not deserve it, and knows so.
  - name: Bandit
    icons: [hooded-assassin, bust-hooded, robber]
    womensIcons: [bust-cloaked, bust-braid]
    best: [st, ag]
    fights: true
    purse: 5
    main: [stalking-hiding]
    side: [ambush, foraging-survival, duping | tracking]
    kit:
      - short-sword | hand-axe | club | scimitar
      - short-bow + arrows | sling + sling-stones
      - [none, soft-leather-armor, soft-leather-armor, rigid-leather-armor]
      - sack | rope
    lines:
      - Lost a farm to the tax collector, and robs collectors for choice.
      - Would sell the whole band for a pardon.
      - Sends half of every share home.
      - Knows where the last chief buried the takings.
  - name: Thief
    icons: [robber, cowled, bust-hooded--swap-bag]
    womensIcons: [bust-cloaked--swap-bag, bust-cloaked]
    best: [ag, qu, sd]
    purse: 10
    main: [stalking-hiding, locks-traps | pick-pockets]
    side: [locks-traps, pick-pockets, climbing, streetwise, duping | appraisal (Jewels)]
    kit: [dagger | short-sword, sling + sling-stones | none, [none, soft-leather-armor], lock-picks, cloak]
    lines:
      - Stole something that nobody will buy.
      - Is three days late with the guild's share.
      - Never robs a house with a cradle in it.
      - Is planning one last job, as every year.
  - name: Assassin
    icons: [cloak-dagger, hooded-figure, ninja-head]
    best: [ag, qu, st]
    fights: true
    purse: 25
    main: [stalking-hiding, ambush]
    side: [poisoning, disguise, climbing, sniping | acting]
    kit:
      [rapier | short-sword | dirk, hand-crossbow + bolts, soft-leather-armor, cloak, [none, none, lightning-reflexes]]
    lines:
      - Has been paid twice for the same name.
      - Goes to every funeral.
      - Wants to know who ordered the last one.
      - Keeps bees, and would rather talk about those.
  - name: Hunter
    icons: [bust-feathered, bust-trapper, archer]
    womensIcons: [bust-braid, archer]
    best: [ag, in, st]
    fights: true
    purse: 4
    main: [tracking, foraging-survival, perception]
    side: [stalking-hiding, navigation, herbcraft | animal-handling]
    kit:
      - long-bow + arrows | short-bow + arrows
      - spear | hand-axe
      - soft-leather-armor
      - bedroll + flint-and-steel + waterskin
    lines:
      - Has followed one white stag for six years.
      - Found tracks last week that belong to nothing.
      - Will guide anyone anywhere but the north valley.
      - Has not slept under a roof since childhood.
  - name: Mage
    icons: [bust-wizard, wizard-face, warlock-hood]
    womensIcons: [bust-braid--flame, bust-cloaked]
    best: [re, sd, in]
    purse: 20
    main: [arcane-lore]
    side: [runes, attunement, linguistics (Old tongues) | herbcraft]
    kit:
      - quarterstaff | dagger
      - harpProfession/mage
      - arcane-bolt + detect-magic + mage-armor
      - elemental-bolt + elemental-ball | gnawing-acid + forked-lightning | sleep + iron-stillness
      - invisibility + fly | magic-shield + long-door | counterspell + dispel-magic
      - writing-kit
    lines:
      - Left the college one night ahead of an inquiry.
      - Needs one more page of a certain book.
      - Is sure that a rival is listening.
      - Has mislaid an apprentice, and possibly not in this world.
  - name: Priest
    icons: [prayer, monk-face, cowled]
    best: [in, sd, pr]
    purse: 10
    main: [healing, mundane-lore (Religion)]
    side: [public-speaking, herbcraft]
    kit:
      - mace | quarterstaff
      - harpProfession/cleric
      - minor-healing + bless + harm
      - turn-undead + dawnburst | calm + weight-of-guilt | neutralize-poison + cure-disease
      - [none, none, major-healing + lifekeeping]
      - healers-kit
    lines:
      - Is collecting for a roof, and never stops.
      - Has heard nothing from the god for a year.
      - Knows a confession that could hang a magistrate.
      - Was a bandit once, and still thinks like one.
  - name: Minstrel
    icons: [bust-feathered--lyre, bust-locks--lyre, bust-burgher--lyre]
    womensIcons: [bust-lady--lyre, bust-braid--lyre]
    best: [pr, in, sd]
    purse: 6
    main: [singing, play-instrument (Lute) | play-instrument (Harp) | storytelling]
    side: [duping, streetwise, acting | dancing]
    kit:
      - rapier | dagger
      - harpProfession/harper
      - charm + old-tales
      - cutting-verse + sleep | confusion + phantasm | battle-chorus + shattering-note
      - cloak
    lines:
      - Is banned from three towns for one song.
      - Is looking for heroes to follow, at a safe distance.
      - Sells what is overheard to whoever asks first.
      - Did not write the ballad that made their name.
  - name: Merchant
    icons: [bust-burgher--two-coins, bust-burgher, bust-locks--two-coins]
    womensIcons: [bust-mobcap--two-coins]
    best: [pr, in, re]
    purse: 50
    main: [trading, appraisal (Trade goods)]
    side: [duping, mundane-lore (Roads and markets), riding (Horses) | sailing]
    kit: [dagger | club, belt-pouch + writing-kit]
    wares:
      - rope x4 + torch x20 + trail-rations x12 + waterskin x4
      - lantern x2 + lamp-oil x8 | bedroll x4 + tent x2 | cloak x4 + boots x4
      - dagger x4 + arrows x60 | hand-axe x2 + bolts x40 | bandages x10 + healers-kit x2
      - [
          none,
          soft-leather-armor x2 | short-bow x2,
          long-sword x2 | rigid-leather-armor x2,
          chain-armor | composite-bow,
        ]
    lines:
      - Has one crate that is not on the list.
      - Needs guards for the next stage, and hates to pay.
      - Is ruined if one ship is late.
      - Gives credit to anyone with a good story.
  - name: Commoner
    icons: [farmer, bust-bearded, blacksmith]
    womensIcons: [bust-mobcap, bust-braid]
    best: [co]
    purse: 2
    main: [horticulture | animal-handling | crafts (Smithing) | crafts (Brewing) | sailing]
    side: [mundane-lore (Home region), trading]
    kit: [club | quarterstaff | hand-axe | dagger, sack | candle x2 | belt-pouch]
    lines:
      - Saw something in the barn, and is not believed.
      - Has a child who went off adventuring.
      - Is in a feud about a hedge.
      - Knows everybody's business, and trades it for ale.
