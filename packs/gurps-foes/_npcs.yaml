# The roles, names and lines of made NPCs. All are our own. docs/npcs.md explains the notation.
manners:
  - Takes snuff, and sneezes at the worst moments.
  - Consults a watch that does not go.
  - Is marked by the smallpox, and stares down anyone who looks.
  - Has opinions on the American war.
  - Wears a dead man's wig.
  - Swears only in a foreign language.
  - Chews an unlit pipe.
  - Quotes Scripture, inexactly.
  - Is a little drunk by noon, and no worse by midnight.
  - Writes everything in a pocket book.
  - Has a wooden tooth, and clicks it.
  - Will lay odds on two raindrops.
  - Is scrupulously clean about the cuffs.
  - Mistrusts anyone who reads novels.
  - Whistles the same eight bars.
  - Is deaf in whichever ear suits.
  - Carries a miniature of someone, and will not say whom.
  - Agrees with everybody, and does as they please.
  - Feeds every stray dog.
  - Lowers their voice to speak of the weather.
peoples:
  - name: British
    weight: 6
    men: Abel, Barnabas, Caleb, Daniel, Ebenezer, Francis, Gideon, Humphrey, Isaac, Jabez, Josiah, Lemuel, Matthias, Nathaniel, Obadiah, Peregrine, Reuben, Silas, Tobias, Uriah, Walter, Zachary, Angus, Fergus
    women: Abigail, Bridget, Charity, Dorcas, Eliza, Frances, Georgiana, Hannah, Isobel, Jemima, Keziah, Lydia, Martha, Nancy, Olive, Patience, Rachel, Selina, Tabitha, Ursula, Winifred, Phoebe, Moll, Susannah
    families: Ackroyd, Bagshaw, Cobbold, Dimmock, Entwistle, Farthing, Gudgeon, Hatchard, Inchbald, Jellicoe, Kettlewell, Lovibond, Mudge, Nuttall, Oakshott, Penhallow, Quennell, Rudge, Scrope, Tulloch, Upjohn, Venables, Wragg, Yelland
  - name: French
    weight: 2
    men: Anselme, Blaise, Clément, Étienne, Gaspard, Honoré, Lazare, Mathurin, Rémy, Toussaint
    women: Agathe, Blanche, Célestine, Delphine, Eulalie, Fanchon, Honorine, Manon, Perrine, Victoire
    families: Aubrac, Bellerive, Chauvet, Delorme, Fauchet, Gaudin, Lavigne, Marchais, Roussel, Thibaut
  - name: German
    weight: 1
    men: Anton, Christoph, Dietrich, Gottlieb, Hannes, Kaspar, Lorenz, Melchior, Ulrich, Veit
    women: Amalie, Barbara, Dorothea, Friederike, Grete, Johanna, Liesel, Magdalena, Regina, Sabine
    families: Amsel, Brauer, Eckhardt, Falk, Hufnagel, Kessler, Lindner, Rehbein, Stroh, Vogt
  - name: Spanish
    weight: 1
    men: Alonso, Baltasar, Cristóbal, Eusebio, Fermín, Gonzalo, Ignacio, Lope, Nicolás, Ramiro
    women: Águeda, Beatriz, Catalina, Engracia, Inés, Jacinta, Leonor, Manuela, Pilar, Rosario
    families: Arriaga, Bermejo, Carvajal, Escudero, Galindo, Ledesma, Montalvo, Olmedo, Quiroga, Zamora
roles:
  - name: Soldier
    icons: [bust-soldier, bust-grenadier, bust-soldier--musket]
    womensIcons: [bust-amazon--musket]
    best: [st, dx, ht]
    fights: true
    women: 3
    purse: 10
    main: [soldier]
    side: [hiking, scrounging | carousing | first-aid]
    kit:
      - flintlock-musket + bayonet + paper-cartridge x20
      - ordinary-clothes + boots + canteen
      - [none, none, fit | fearlessness x2]
      - [none, none, none, combat-reflexes]
    lines:
      - Enlisted drunk, under someone else's name.
      - Has been flogged once, and remembers who counted.
      - Has a family following the baggage.
      - Saw something at the last siege that the report left out.
  - name: Officer
    icons: [bust-officer, bust-officer--saber-and-pistol, bust-captain]
    womensIcons: [bust-amazon]
    best: [dx, iq]
    fights: true
    women: 3
    purse: 80
    main: [leadership, tactics]
    side: [riding (Equines), savoir-faire (Military), gambling | strategy (Land)]
    kit:
      - cavalry-saber | saber | smallsword
      - flintlock-pistol + paper-cartridge x10
      - ordinary-clothes + boots + telescope
      - [military-rank x2, military-rank x3, military-rank x4]
      - duty (The regiment)
      - [none, none, none, combat-reflexes]
    lines:
      - Bought the commission with borrowed money.
      - Needs one mention in dispatches.
      - Has sealed orders, and has read them.
      - Is better liked by the men than by the colonel.
  - name: Sailor
    icons: [bust-sailor, bust-whaler, bust-kerchief--anchor]
    womensIcons: [bust-braid--anchor]
    best: [st, ht]
    fights: true
    women: 5
    purse: 8
    main: [seamanship, climbing]
    side: [boating (Unpowered), carousing, swimming | gambling]
    kit: [cutlass | hatchet | large-knife, ordinary-clothes, rope | canteen, [none, none, perfect-balance]]
    lines:
      - Was pressed on the way to a wedding.
      - Is the only one left of a ship that nobody has heard of.
      - Cannot sleep ashore.
      - Has a chart tattooed where it cannot be consulted.
  - name: Pirate
    icons: [bust-kerchief, pirate-captain, bust-captain]
    womensIcons: [bust-amazon--pirate-skull]
    best: [st, dx]
    fights: true
    women: 15
    purse: 25
    main: [seamanship, intimidation]
    side: [climbing, carousing, smuggling | navigation (Sea)]
    kit:
      - cutlass | axe
      - sea-service-pistol + paper-cartridge x8 | blunderbuss + paper-cartridge x8
      - ordinary-clothes
      - [none, leather-jacket]
      - [none, none, high-pain-threshold | combat-reflexes]
    lines:
      - Carries a pardon with the name left blank.
      - Voted against the captain, and it was noticed.
      - Was marooned once, and always has biscuit in a pocket.
      - Means to buy an inn a long way from the sea.
  - name: Highwayman
    icons: [bust-tricorn--domino-mask, bust-brimmed, hooded-assassin]
    womensIcons: [bust-amazon--domino-mask]
    best: [dx]
    fights: true
    women: 20
    purse: 30
    main: [riding (Equines)]
    side: [intimidation, stealth, streetwise, disguise | fast-talk]
    kit:
      - flintlock-pistol + paper-cartridge x10 | blunderbuss + paper-cartridge x10
      - smallsword | cutlass
      - ordinary-clothes + boots
      - [none, none, night-vision x3]
    lines:
      - Dines by day with the people robbed by night.
      - Keeps every newspaper notice.
      - Took a mail bag, and has been followed since.
      - Has a speech ready for the gallows.
  - name: Ruffian
    icons: [bust-cropped--fist, bust-bearded, bust-kerchief]
    womensIcons: [bust-braid--fist]
    best: [st, ht]
    fights: true
    women: 15
    purse: 5
    main: [brawling, intimidation]
    side: [streetwise, carousing | wrestling]
    kit:
      - light-club | large-knife | baton
      - ordinary-clothes
      - [none, leather-jacket]
      - [none, none, high-pain-threshold]
    lines:
      - Was paid half in advance, by a man in a good coat.
      - Went thirty rounds once, and has not been right since.
      - Is afraid of nobody but their mother.
      - Breaks heads for either party at elections.
  - name: Thief
    icons: [robber, bust-hooded--swap-bag, cowled]
    womensIcons: [bust-cloaked--swap-bag, bust-cloaked]
    best: [dx, iq]
    purse: 12
    main: [stealth, pickpocket | lockpicking]
    side: [lockpicking, streetwise, climbing, fast-talk | holdout]
    kit: [dagger | large-knife, ordinary-clothes + lockpicks, crowbar | candle x2, [none, none, night-vision x2]]
    lines:
      - Is back from transportation five years early.
      - Has a snuffbox that whispers.
      - Informs on rivals, and fears that it is mutual.
      - Was in service at the best house in the square.
  - name: Watchman
    icons: [bust-brimmed--old-lantern, bust-tricorn--handcuffs, bust-tricorn]
    womensIcons: [bust-cloaked--old-lantern]
    best: [ht, st]
    fights: true
    women: 3
    purse: 6
    main: [observation]
    side: [search, streetwise, law | interrogation]
    kit:
      - quarterstaff | baton
      - [none, none, flintlock-pistol + paper-cartridge x6]
      - ordinary-clothes + boots + lantern + lamp-oil
    lines:
      - Calls the hours loudly, so that trouble has time to leave.
      - Is after a reward of forty pounds.
      - Avoids one street, and will not say why.
      - Has worked out who did it, and nobody has asked.
  - name: Duellist
    icons: [fencer, bust-queue--crossed-swords, bust-locks]
    womensIcons: [bust-amazon--crossed-swords]
    best: [dx, ht]
    fights: true
    women: 15
    purse: 60
    main: [fast-draw (Sword)]
    side: [savoir-faire (High Society), dancing | gambling, acrobatics]
    kit:
      - smallsword | rapier
      - duelling-pistol + paper-cartridge x6
      - ordinary-clothes + boots
      - [none, none, combat-reflexes]
    lines:
      - Takes offence for a fee.
      - Killed a friend at twenty, and cannot go home.
      - Has noticed a tremor in the sword hand.
      - Is looking for the one opponent who walked away.
  - name: Woodsman
    icons: [bust-trapper, bust-feathered--musket, bust-trapper--tomahawk]
    womensIcons: [bust-braid--tomahawk]
    best: [dx, ht, iq]
    fights: true
    women: 15
    purse: 8
    main: [tracking, survival (Woodlands), stealth]
    side: [camouflage, traps, naturalist | boating (Unpowered)]
    kit:
      - kentucky-rifle + paper-cartridge x20
      - hatchet | large-knife
      - ordinary-clothes + boots + blanket + rations x3
      - [none, none, acute-vision x2 | absolute-direction]
    lines:
      - Scouts for whichever army is farther away.
      - Has a winter's furs hidden, and a partner who knows where.
      - Found a valley where the compass turns.
      - Finds a town of two hundred unbearably crowded.
  - name: Spy
    icons: [spy, bust-queue--envelope, bust-tricorn--envelope]
    womensIcons: [bust-lady--handheld-fan, bust-hatted--envelope]
    best: [iq, dx]
    purse: 50
    main: [acting, observation, fast-talk | diplomacy]
    side: [shadowing, disguise, forgery | lockpicking, savoir-faire (High Society) | savoir-faire (Servant)]
    kit: [dagger, travelling-pistol + paper-cartridge x4, ordinary-clothes + writing-box, [none, none, charisma]]
    lines:
      - Draws pay from two crowns, and is loyal to a third.
      - Has had no instructions for eleven months.
      - Has grown fond of the family being watched.
      - Invented an informant, who has begun to write back.
  - name: Occultist
    icons: [bust-judge--magnet, cowled, bust-hooded--candle-skull]
    womensIcons: [bust-cloaked--candle-skull, bust-lady]
    best: [iq]
    purse: 30
    main: [thaumatology, occultism]
    side: [path-of-body, path-of-chance, path-of-energy, path-of-mind, research | alchemy]
    kit:
      - dagger | quarterstaff
      - ordinary-clothes + ritual-kit
      - [magery-ritual-path x1, magery-ritual-path x2, magery-ritual-path x3, magery-ritual-path x4]
      - secret (Practises magic)
      - knit-flesh + second-wind | evil-eye + lucky-sixpence
      - gout-of-flame | leaden-eyelids | bottled-thunder
    lines:
      - Lectures on electricity, as a blind.
      - Has begun to cast the wrong shadow.
      - Was expelled from a lodge, and kept the key.
      - Needs Ur-ice by the new moon, and will not say for what.
  - name: Surgeon
    icons: [bust-cropped--scalpel, plague-doctor-profile, bust-queue--erlenmeyer]
    womensIcons: [bust-bun--scalpel]
    best: [iq, dx]
    women: 15
    purse: 40
    main: [physician, surgery, first-aid]
    side: [chemistry | naturalist, diplomacy | carousing]
    kit: [large-knife | baton, ordinary-clothes + first-aid-kit]
    lines:
      - Can take a leg off in ninety seconds, and offers to be timed.
      - Buys bodies, and lately got one that was not human.
      - Is a little too fond of the laudanum.
      - Washes between patients, and is laughed at for it.
  - name: Merchant
    icons: [bust-queue--two-coins, bust-judge--two-coins, bust-tricorn--two-coins]
    womensIcons: [bust-mobcap--two-coins, bust-bun]
    best: [iq]
    women: 30
    purse: 120
    main: [merchant]
    side: [administration, detect-lies, diplomacy | smuggling]
    kit: [baton | travelling-pistol + paper-cartridge x4, ordinary-clothes + pouch]
    wares:
      - rations x20 + candle x20 + blanket x4 + rope x3
      - lantern x2 + lamp-oil x8 | backpack x3 + canteen x4 | crowbar x2 + shovel x2
      - paper-cartridge x60 + large-knife x3 | ordinary-clothes x4 + boots x3 | first-aid-kit x2 + personal-basics x4
      - [none, flintlock-pistol x2 | compass, flintlock-musket x2 | telescope, duelling-pistol x2 | kentucky-rifle]
    lines:
      - Supplies both navies.
      - Has insured one cargo three times.
      - Would give anything for a child's good marriage.
      - Has a cellar that the Excise has never found.
