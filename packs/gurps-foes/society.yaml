# These numbers are our own, not those of any book.
folder: Society and townsfolk
type: gurpsNpc
documents:
  - name: Duellist
    threat: 1
    icon: bust-queue--crossed-swords
    description: |-
      He is paid to take offence at whoever his patron names. He is deadly with a smallsword on level turf, and has never been in a brawl in his life.
      The numbers are house values.
    system: { scores: { st: 10, dx: 14, iq: 11, ht: 11 }, male: true }
    items:
      - gurpsTrait/combat-reflexes
      - { from: gurpsTrait/enhanced-dodge, system: { levels: 1 } }
      - { from: gurpsSkill/smallsword, system: { level: 18 } }
      - { from: gurpsSkill/guns, system: { specialization: Pistol, level: 14 } }
      - { from: gurpsSkill/savoir-faire, system: { specialization: High Society, level: 13 } }
      - { from: gurpsSkill/gambling, system: { level: 12 } }
      - gurpsGear/smallsword
      - gurpsGear/duelling-pistol
      - { from: gurpsGear/paper-cartridge, system: { quantity: 2 } }
  - name: Society Hostess
    threat: 0.167
    icon: bust-lady--handheld-fan
    description: |-
      An invitation to her Thursdays opens every door in town. She trades in secrets, always knows when she is lied to, and can silence a room with one look.
      The numbers are house values.
    system: { scores: { st: 9, dx: 10, iq: 14, ht: 10, will: 15 } }
    items:
      - { from: gurpsTrait/charisma, system: { levels: 3 } }
      - { from: gurpsSkill/savoir-faire, system: { specialization: High Society, level: 17 } }
      - { from: gurpsSkill/detect-lies, system: { level: 16 } }
      - { from: gurpsSkill/diplomacy, system: { level: 15 } }
      - { from: gurpsSkill/politics, system: { level: 14 } }
      - { from: gurpsSkill/guns, system: { specialization: Pistol, level: 9 } }
      - gurpsGear/travelling-pistol
      - { from: gurpsGear/paper-cartridge, system: { quantity: 1 } }
      - type: gurpsTrait
        name: The Cut Direct
        icon: evil-eyes
        description: One victim rolls Will, or is stunned.
        system: { certainty: house, recharge: 1 hour, specials: [{ inflicts: stun, resist: will }] }
  - name: Magistrate
    threat: 0.25
    icon: bust-judge--gavel
    description: |-
      He tries cases in his dining room, with his gouty foot on a stool. He can sign a warrant or call out the militia, and he freezes if anyone offers him violence.
      The numbers are house values.
    system: { scores: { st: 10, dx: 8, iq: 13, ht: 9, basic_move: 3 }, male: true }
    items:
      - gurpsTrait/combat-paralysis
      - gurpsTrait/low-pain-threshold
      - { from: gurpsSkill/law, system: { specialization: English, level: 15 } }
      - { from: gurpsSkill/interrogation, system: { level: 14 } }
      - { from: gurpsSkill/administration, system: { level: 13 } }
      - { from: gurpsSkill/broadsword, system: { level: 8 } }
      - gurpsGear/light-club
  - name: Crown Spy
    threat: 0.25
    icon: bust-hatted--envelope
    description: |-
      She passes for a milliner and reads other people's letters. She would sooner recruit the party than fight it, and she already knows one thing that each of them wants hidden.
      The numbers are house values.
    system: { scores: { st: 10, dx: 12, iq: 14, ht: 11 } }
    items:
      - { from: gurpsTrait/magic-resistance, system: { levels: 3 } }
      - { from: gurpsSkill/acting, system: { level: 16 } }
      - { from: gurpsSkill/disguise, system: { level: 15 } }
      - { from: gurpsSkill/forgery, system: { level: 15 } }
      - { from: gurpsSkill/shadowing, system: { level: 14 } }
      - { from: gurpsSkill/holdout, system: { level: 15 } }
      - { from: gurpsSkill/guns, system: { specialization: Pistol, level: 13 } }
      - { from: gurpsSkill/knife, system: { level: 12 } }
      - gurpsGear/travelling-pistol
      - { from: gurpsGear/paper-cartridge, system: { quantity: 3 } }
      - gurpsGear/dagger
      - gurpsGear/lockpicks
  - name: Natural Philosopher
    threat: 0.333
    icon: bust-queue--erlenmeyer
    description: |-
      He is sure that magic is only electricity misunderstood, and carries a charged jar to prove it. He pays well for specimens, and forgets to ask whether they are dead.
      The numbers are house values.
    system: { scores: { st: 9, dx: 10, iq: 15, ht: 10 }, male: true }
    items:
      - gurpsTrait/absent-mindedness
      - { from: gurpsSkill/research, system: { level: 16 } }
      - { from: gurpsSkill/chemistry, system: { level: 15 } }
      - { from: gurpsSkill/thaumatology, system: { level: 13 } }
      - { from: gurpsSkill/mathematics, system: { specialization: Applied, level: 15 } }
      - gurpsGear/ur-ice
      - gurpsGear/writing-box
      - type: gurpsTrait
        name: Leyden Jar
        icon: lightning-arc
        system:
          certainty: house
          modes: [{ damage: 1d-2, damageType: burn tb, reach: "1", level: 11 }]
          specials: [{ inflicts: stun, resist: ht, modifier: -3 }]
  - name: Barber-Surgeon
    threat: 0.333
    icon: bust-cropped--scalpel
    description: |-
      He shaves, bleeds and takes off a leg in under a minute. For a guinea he digs out a ball and does not ask who fired it.
      The numbers are house values.
    system: { scores: { st: 10, dx: 12, iq: 12, ht: 11 }, male: true }
    items:
      - gurpsTrait/resistant
      - { from: gurpsSkill/surgery, system: { level: 13 } }
      - { from: gurpsSkill/first-aid, system: { level: 15 } }
      - { from: gurpsSkill/physician, system: { level: 11 } }
      - { from: gurpsSkill/knife, system: { level: 12 } }
      - gurpsGear/large-knife
      - gurpsGear/first-aid-kit
      - { from: gurpsGear/field-dressing, system: { quantity: 4 } }
      - gurpsGear/quinine
  - name: Night Watchman
    threat: 0.333
    icon: bust-brimmed--old-lantern
    description: |-
      He is seventy, and calls the hours from a box on the corner. He cannot fight, but his rattle brings the whole street to its windows.
      The numbers are house values.
    system: { scores: { st: 9, dx: 9, iq: 10, ht: 9, per: 11, basic_move: 4 }, male: true }
    items:
      - { from: gurpsTrait/night-vision, system: { levels: 2 } }
      - { from: gurpsSkill/staff, system: { level: 10 } }
      - { from: gurpsSkill/area-knowledge, system: { specialization: His ward, level: 14 } }
      - { from: gurpsSkill/observation, system: { level: 11 } }
      - gurpsGear/quarterstaff
      - gurpsGear/lantern
      - gurpsGear/lamp-oil
  - name: Innkeeper
    threat: 0.25
    icon: bust-mobcap--beer-stein
    description: |-
      She knows who came by which coach, and what they paid with. The blunderbuss under the bar is loaded, and she has used it.
      The numbers are house values.
    system: { scores: { st: 11, dx: 10, iq: 11, ht: 11 } }
    items:
      - { from: gurpsSkill/merchant, system: { level: 14 } }
      - { from: gurpsSkill/detect-lies, system: { level: 13 } }
      - { from: gurpsSkill/carousing, system: { level: 13 } }
      - { from: gurpsSkill/guns, system: { specialization: Shotgun, level: 11 } }
      - { from: gurpsSkill/brawling, system: { level: 11 } }
      - gurpsGear/blunderbuss
      - { from: gurpsGear/paper-cartridge, system: { quantity: 2 } }
  - name: Thief-Taker
    threat: 1
    icon: bust-tricorn--handcuffs
    description: |-
      He lives on rewards, and arranges some of the thefts himself. He follows his quarry for days and then takes them alive, since a corpse pays less.
      The numbers are house values.
    system: { scores: { st: 12, dx: 12, iq: 12, ht: 11 }, male: true }
    items:
      - { from: gurpsSkill/shadowing, system: { level: 15 } }
      - { from: gurpsSkill/streetwise, system: { level: 15 } }
      - { from: gurpsSkill/search, system: { level: 14 } }
      - { from: gurpsSkill/shortsword, system: { level: 13 } }
      - { from: gurpsSkill/wrestling, system: { level: 13 } }
      - { from: gurpsSkill/guns, system: { specialization: Pistol, level: 12 } }
      - gurpsGear/baton
      - gurpsGear/leather-jacket
      - gurpsGear/flintlock-pistol
      - { from: gurpsGear/paper-cartridge, system: { quantity: 6 } }
      - type: gurpsTrait
        name: Snap the Irons
        icon: manacles
        description: One victim within reach rolls ST, or is grappled.
        system: { certainty: house, recharge: 1 minute, specials: [{ inflicts: held, resist: st, modifier: -1 }] }
  - name: Mesmerist
    threat: 0.5
    icon: bust-judge--magnet
    description: |-
      He cures fashionable nerves with magnets and a fixed stare, and the stare is real. His patients tell him everything and remember none of it.
      The numbers are house values.
    system: { scores: { st: 9, dx: 10, iq: 14, ht: 10, will: 15 }, male: true }
    items:
      - gurpsTrait/transfixing-gaze
      - { from: gurpsTrait/magery-ritual-path, system: { levels: 2 } }
      - gurpsTrait/ritual-adept
      - { from: gurpsSkill/thaumatology, system: { level: 14 } }
      - { from: gurpsSkill/path-of-mind, system: { level: 14 } }
      - { from: gurpsSkill/fast-talk, system: { level: 15 } }
      - { from: gurpsSkill/smallsword, system: { level: 10 } }
      - gurpsRitual/leaden-eyelids
      - gurpsGear/smallsword
  - name: Cunning Woman
    threat: 0.333
    icon: witch-face
    description: |-
      The village brings her its warts and lost spoons, and would hang her after one bad harvest. She mends wounds for a fair price. Those who threaten her go home strangely tired.
      The numbers are house values.
    system: { scores: { st: 8, dx: 9, iq: 13, ht: 11, will: 14 } }
    items:
      - { from: gurpsTrait/magery-ritual-path, system: { levels: 3 } }
      - { from: gurpsSkill/thaumatology, system: { level: 14 } }
      - { from: gurpsSkill/path-of-body, system: { level: 14 } }
      - { from: gurpsSkill/path-of-chance, system: { level: 14 } }
      - { from: gurpsSkill/naturalist, system: { level: 15 } }
      - { from: gurpsSkill/staff, system: { level: 9 } }
      - gurpsRitual/knit-flesh
      - gurpsRitual/lucky-sixpence
      - gurpsGear/quarterstaff
      - gurpsGear/ritual-kit
      - gurpsGear/healing-elixir
      - type: gurpsTrait
        name: Evil Eye
        icon: evil-eyes
        description: One victim rolls Will-2, or loses 1d FP.
        system:
          certainty: house
          recharge: 5 seconds
          specials: [{ inflicts: drain, resist: will, modifier: -2, amount: 1d }]
