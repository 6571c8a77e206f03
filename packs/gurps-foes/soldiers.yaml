# These numbers are our own, not those of any book.
folder: Soldiers and sailors
type: gurpsNpc
documents:
  - name: Grenadier
    threat: 1.5
    icon: bust-grenadier
    description: |-
      The biggest man in the regiment, and one of the few who still carry grenades. He throws one to break a knot of defenders, and follows it in with the bayonet.
      The numbers are house values.
    system: { scores: { st: 13, dx: 11, iq: 10, ht: 12 }, male: true }
    items:
      - { from: gurpsTrait/fearlessness, system: { levels: 2 } }
      - { from: gurpsSkill/guns, system: { specialization: Musket, level: 12 } }
      - { from: gurpsSkill/spear, system: { level: 13 } }
      - { from: gurpsSkill/throwing, system: { level: 13 } }
      - { from: gurpsSkill/soldier, system: { level: 12 } }
      - { from: gurpsGear/black-powder-grenade, system: { quantity: 2 } }
      - gurpsGear/flintlock-musket
      - gurpsGear/bayonet
      - { from: gurpsGear/paper-cartridge, system: { quantity: 20 } }
  - name: Jaeger
    threat: 0.667
    icon: bust-feathered--musket
    description: |-
      A German forester hired out with his own rifle. He aims from cover at two hundred yards and picks officers first. With no bayonet and a slow reload, he runs when rushed.
      The numbers are house values.
    system: { scores: { st: 10, dx: 12, iq: 11, ht: 11, per: 13 }, male: true }
    items:
      - { from: gurpsTrait/acute-vision, system: { levels: 2 } }
      - { from: gurpsSkill/guns, system: { specialization: Rifle, level: 15 } }
      - { from: gurpsSkill/shortsword, system: { level: 10 } }
      - { from: gurpsSkill/stealth, system: { level: 13 } }
      - { from: gurpsSkill/camouflage, system: { level: 13 } }
      - gurpsGear/kentucky-rifle
      - { from: gurpsGear/paper-cartridge, system: { quantity: 20 } }
      - gurpsGear/cutlass
  - name: Light Dragoon
    threat: 0.667
    icon: bust-officer--horse-head
    description: |-
      He scouts, carries dispatches and rides down fugitives. Seat him on a Cavalry Horse, for he is clumsy on foot and hates to dismount.
      The numbers are house values.
    system: { scores: { st: 11, dx: 12, iq: 10, ht: 11 }, male: true }
    items:
      - { from: gurpsSkill/broadsword, system: { level: 13 } }
      - { from: gurpsSkill/guns, system: { specialization: Pistol, level: 12 } }
      - { from: gurpsSkill/riding, system: { specialization: Equines, level: 14 } }
      - { from: gurpsSkill/observation, system: { level: 12 } }
      - gurpsGear/cavalry-saber
      - gurpsGear/pot-helm
      - gurpsGear/boots
      - gurpsGear/flintlock-pistol
      - { from: gurpsGear/paper-cartridge, system: { quantity: 6 } }
  - name: Drill Sergeant
    threat: 1
    icon: bust-soldier--halberd
    description: |-
      Twenty years of service have left him a halberd and a voice. His men stand for as long as he does, and a bellow from him stops a civilian dead.
      The numbers are house values.
    system: { scores: { st: 12, dx: 11, iq: 11, ht: 12, will: 13 }, male: true }
    items:
      - gurpsTrait/high-pain-threshold
      - { from: gurpsSkill/polearm, system: { level: 14 } }
      - { from: gurpsSkill/brawling, system: { level: 13 } }
      - { from: gurpsSkill/leadership, system: { level: 13 } }
      - { from: gurpsSkill/intimidation, system: { level: 14 } }
      - { from: gurpsSkill/soldier, system: { level: 14 } }
      - gurpsGear/halberd
      - gurpsGear/boots
      - type: gurpsTrait
        name: Parade-Ground Bellow
        icon: shouting
        description: One victim rolls Will, or is stunned.
        system: { certainty: house, recharge: 1 minute, specials: [{ inflicts: stun, resist: will, modifier: 1 }] }
  - name: Militiaman
    threat: 0.667
    icon: bust-brimmed--pitchfork
    description: |-
      A ploughman who drills four Sundays a year. He fires too early and is easily frightened, but he knows every lane in the parish and everyone in it is his cousin.
      The numbers are house values.
    system: { scores: { st: 11, dx: 10, iq: 10, ht: 11 }, male: true }
    items:
      - { from: gurpsTrait/fearfulness, system: { levels: 2 } }
      - { from: gurpsSkill/guns, system: { specialization: Musket, level: 9 } }
      - { from: gurpsSkill/spear, system: { level: 9 } }
      - { from: gurpsSkill/area-knowledge, system: { specialization: His parish, level: 14 } }
      - gurpsGear/flintlock-musket
      - gurpsGear/bayonet
      - { from: gurpsGear/paper-cartridge, system: { quantity: 20 } }
  - name: Sapper
    threat: 2
    icon: bust-bearded--war-pick
    description: |-
      He opens gates, walls and bank vaults with a keg and a length of match. He works in a breastplate, and is too deaf to hear anyone creeping up.
      The numbers are house values.
    system: { scores: { st: 12, dx: 10, iq: 11, ht: 11, per: 8 }, male: true }
    items:
      - { from: gurpsSkill/axe-mace, system: { level: 12 } }
      - { from: gurpsSkill/throwing, system: { level: 11 } }
      - { from: gurpsSkill/explosives, system: { specialization: Demolition, level: 14 } }
      - { from: gurpsSkill/engineer, system: { specialization: Combat, level: 12 } }
      - gurpsGear/axe
      - gurpsGear/powder-charge
      - gurpsGear/steel-breastplate
      - gurpsGear/pot-helm
      - gurpsGear/shovel
  - name: Frontier Ranger
    threat: 1
    icon: bust-braid--tomahawk
    description: |-
      She has guided both sides through the backwoods and trusts neither. She strikes a camp before dawn with bow and hatchet, since a shot would wake it.
      The numbers are house values.
    system: { scores: { st: 11, dx: 13, iq: 11, ht: 12, per: 13 } }
    items:
      - { from: gurpsTrait/night-vision, system: { levels: 3 } }
      - gurpsTrait/fit
      - { from: gurpsSkill/bow, system: { level: 14 } }
      - { from: gurpsSkill/axe-mace, system: { level: 13 } }
      - { from: gurpsSkill/thrown-weapon, system: { specialization: Axe/Mace, level: 13 } }
      - { from: gurpsSkill/stealth, system: { level: 15 } }
      - { from: gurpsSkill/tracking, system: { level: 15 } }
      - { from: gurpsSkill/survival, system: { specialization: Woodlands, level: 14 } }
      - gurpsGear/regular-bow
      - { from: gurpsGear/arrow, system: { quantity: 20 } }
      - gurpsGear/hatchet
  - name: Able Seaman
    threat: 0.667
    icon: bust-sailor--anchor
    description: |-
      He is as sure on a yardarm as on a floor. He fights with a belaying pin and only for his messmates, and for a pint he will tell what any ship in port is carrying.
      The numbers are house values.
    system: { scores: { st: 11, dx: 12, iq: 9, ht: 12 }, male: true }
    items:
      - gurpsTrait/perfect-balance
      - { from: gurpsSkill/broadsword, system: { level: 11 } }
      - { from: gurpsSkill/brawling, system: { level: 12 } }
      - { from: gurpsSkill/knife, system: { level: 11 } }
      - { from: gurpsSkill/seamanship, system: { level: 14 } }
      - { from: gurpsSkill/climbing, system: { level: 15 } }
      - { from: gurpsSkill/carousing, system: { level: 13 } }
      - gurpsGear/light-club
      - gurpsGear/large-knife
  - name: Press Gang Bosun
    threat: 1
    icon: bust-kerchief--knot
    description: |-
      He needs six men by the morning tide, alive and with all their limbs. He drops a noose over the likeliest and lets his mates do the rest.
      The numbers are house values.
    system: { scores: { st: 13, dx: 11, iq: 10, ht: 12 }, male: true }
    items:
      - { from: gurpsSkill/shortsword, system: { level: 13 } }
      - { from: gurpsSkill/wrestling, system: { level: 14 } }
      - { from: gurpsSkill/brawling, system: { level: 13 } }
      - { from: gurpsSkill/intimidation, system: { level: 13 } }
      - gurpsGear/baton
      - gurpsGear/rope
      - type: gurpsTrait
        name: Running Noose
        icon: lasso
        description: One victim within 3 yards rolls DX, or is grappled.
        system: { certainty: house, recharge: 10 seconds, specials: [{ inflicts: held, resist: dx }] }
  - name: Brethren Captain
    threat: 1
    icon: bust-amazon--pirate-skull
    description: |-
      Her crew elected her and can unmake her, so she is always first over the rail. She empties three pistols before she draws steel, and she keeps any bargain that she has signed.
      The numbers are house values.
    system: { scores: { st: 11, dx: 14, iq: 12, ht: 12 } }
    items:
      - gurpsTrait/combat-reflexes
      - gurpsTrait/ambidexterity
      - gurpsTrait/luck
      - { from: gurpsSkill/shortsword, system: { level: 15 } }
      - { from: gurpsSkill/guns, system: { specialization: Pistol, level: 15 } }
      - { from: gurpsSkill/leadership, system: { level: 14 } }
      - { from: gurpsSkill/shiphandling, system: { specialization: Ship, level: 14 } }
      - gurpsGear/cutlass
      - gurpsGear/sea-service-pistol
      - gurpsGear/flintlock-pistol
      - gurpsGear/duelling-pistol
      - { from: gurpsGear/paper-cartridge, system: { quantity: 9 } }
      - gurpsGear/buff-coat
  - name: Harpooner
    threat: 1
    icon: bust-whaler--harpoon-chain
    description: |-
      A Nantucket whaler who has seen what the ice has made of the whales. One cast of his iron knocks a man down, and little on land can scare him.
      The numbers are house values.
    system: { scores: { st: 14, dx: 11, iq: 10, ht: 12 }, male: true }
    items:
      - { from: gurpsTrait/fearlessness, system: { levels: 4 } }
      - { from: gurpsSkill/knife, system: { level: 12 } }
      - { from: gurpsSkill/boating, system: { specialization: Unpowered, level: 14 } }
      - { from: gurpsSkill/swimming, system: { level: 12 } }
      - gurpsGear/large-knife
      - type: gurpsTrait
        name: Harpoon
        icon: harpoon-chain
        system:
          certainty: house
          modes:
            - muscle: thr
              damage: "+4"
              damageType: imp
              level: 14
              ranged: true
              accuracy: 2
              range: "x1/x1.5"
              shots: 1
              reload: 5
          specials: [{ inflicts: prone, resist: st, modifier: -2 }]
  - name: Powder Monkey
    threat: 0.333
    icon: bust-sailor--powder-bag
    description: |-
      A child of eleven who runs cartridge to the guns and overhears everything. He is very hard to hit, and he knows where the magazine key hangs.
      The numbers are house values.
    system: { scores: { st: 7, dx: 13, iq: 10, ht: 11, basic_move: 6 }, sm: -1, male: true }
    items:
      - { from: gurpsTrait/enhanced-dodge, system: { levels: 1 } }
      - { from: gurpsSkill/throwing, system: { level: 11 } }
      - { from: gurpsSkill/knife, system: { level: 9 } }
      - { from: gurpsSkill/stealth, system: { level: 14 } }
      - { from: gurpsSkill/climbing, system: { level: 14 } }
      - { from: gurpsSkill/scrounging, system: { level: 14 } }
      - gurpsGear/dagger
      - gurpsGear/fire-pot
  - name: Redcoat
    threat: 0.667
    icon: bust-soldier
    description: |-
      A line infantryman, far from home on eightpence a day. He fires once, and then it is the bayonet. He obeys anyone who sounds like an officer.
      The numbers are house values.
    system: { scores: { st: 11, dx: 11, iq: 10, ht: 11 }, male: true }
    items:
      - { from: gurpsSkill/guns, system: { specialization: Musket, level: 12 } }
      - { from: gurpsSkill/spear, system: { level: 12 } }
      - { from: gurpsSkill/brawling, system: { level: 11 } }
      - { from: gurpsSkill/soldier, system: { level: 11 } }
      - gurpsGear/flintlock-musket
      - gurpsGear/bayonet
      - { from: gurpsGear/paper-cartridge, system: { quantity: 20 } }
      - gurpsGear/boots
  - name: Buccaneer
    threat: 1
    icon: pirate-captain
    description: |-
      One of a boarding party, with a pistol for the first moment and a cutlass for the rest. He fights for a share, and stops when there is plainly nothing to share.
      The numbers are house values.
    system: { scores: { st: 11, dx: 11, iq: 9, ht: 11 } }
    items:
      - { from: gurpsSkill/shortsword, system: { level: 12 } }
      - { from: gurpsSkill/guns, system: { specialization: Pistol, level: 11 } }
      - { from: gurpsSkill/brawling, system: { level: 12 } }
      - { from: gurpsSkill/intimidation, system: { level: 11 } }
      - gurpsGear/cutlass
      - gurpsGear/flintlock-pistol
      - { from: gurpsGear/paper-cartridge, system: { quantity: 6 } }
      - gurpsGear/leather-jacket
  - name: Garrison Captain
    threat: 1
    icon: bust-officer
    description: |-
      A careful officer, and a ready enemy planner. He posts sentries, keeps a reserve and accepts a gentleman's parole.
      The numbers are house values.
    system: { scores: { st: 11, dx: 13, iq: 12, ht: 11 }, male: true }
    items:
      - gurpsTrait/combat-reflexes
      - { from: gurpsSkill/rapier, system: { level: 15 } }
      - { from: gurpsSkill/guns, system: { specialization: Pistol, level: 14 } }
      - { from: gurpsSkill/tactics, system: { level: 13 } }
      - { from: gurpsSkill/leadership, system: { level: 13 } }
      - gurpsGear/rapier
      - gurpsGear/duelling-pistol
      - { from: gurpsGear/paper-cartridge, system: { quantity: 10 } }
      - gurpsGear/buff-coat
