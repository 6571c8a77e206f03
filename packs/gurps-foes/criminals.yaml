# These numbers are our own, not those of any book.
folder: Criminals
type: gurpsNpc
documents:
  - name: Highwayman
    threat: 0.667
    icon: bust-tricorn--domino-mask
    description: |-
      He has a good horse, two pistols and a name in the newspapers to live up to. He would rather be admired than fire, and he returns a keepsake if he is asked prettily.
      The numbers are house values.
    system: { scores: { st: 10, dx: 13, iq: 11, ht: 11 }, male: true }
    items:
      - { from: gurpsTrait/charisma, system: { levels: 2 } }
      - { from: gurpsSkill/guns, system: { specialization: Pistol, level: 14 } }
      - { from: gurpsSkill/smallsword, system: { level: 12 } }
      - { from: gurpsSkill/riding, system: { specialization: Equines, level: 14 } }
      - { from: gurpsSkill/intimidation, system: { level: 13 } }
      - { from: gurpsSkill/sex-appeal, system: { level: 13 } }
      - gurpsGear/duelling-pistol
      - gurpsGear/smallsword
      - gurpsGear/flintlock-pistol
      - { from: gurpsGear/paper-cartridge, system: { quantity: 6 } }
  - name: Pickpocket
    threat: 0.167
    icon: bust-cloaked--swap-bag
    description: |-
      She works the crowd at hangings and playhouses. If she is caught she flings snuff in her captor's eyes and is gone.
      The numbers are house values.
    system: { scores: { st: 8, dx: 13, iq: 11, ht: 10, basic_move: 6 } }
    items:
      - { from: gurpsSkill/pickpocket, system: { level: 15 } }
      - { from: gurpsSkill/knife, system: { level: 10 } }
      - { from: gurpsSkill/stealth, system: { level: 14 } }
      - { from: gurpsSkill/fast-talk, system: { level: 13 } }
      - { from: gurpsSkill/streetwise, system: { level: 13 } }
      - gurpsGear/dagger
      - type: gurpsTrait
        name: Fistful of Snuff
        icon: powder
        description: One victim within reach rolls DX, or is blind for 1d seconds.
        system:
          certainty: house
          recharge: 1 minute
          specials: [{ inflicts: blind, resist: dx, modifier: -1, amount: 1d }]
  - name: Prizefighter
    threat: 1.5
    icon: bust-cropped--fist
    description: |-
      He has gone sixty rounds bare-knuckled, and collects debts between bouts. He hardly feels a blow, and he will not hit anyone who is down.
      The numbers are house values.
    system: { scores: { st: 14, dx: 12, iq: 9, ht: 13 }, male: true }
    items:
      - gurpsTrait/high-pain-threshold
      - { from: gurpsTrait/hard-to-subdue, system: { levels: 2 } }
      - { from: gurpsSkill/boxing, system: { level: 15 } }
      - { from: gurpsSkill/wrestling, system: { level: 13 } }
      - { from: gurpsSkill/intimidation, system: { level: 13 } }
      - type: gurpsTrait
        name: Cross to the Jaw
        icon: punch-blast
        system:
          certainty: house
          modes: [{ muscle: thr, damage: "+1", damageType: cr, reach: C, level: 14, parry: 0 }]
          specials: [{ inflicts: stun, resist: ht, modifier: 2 }]
  - name: Poisoner
    threat: 0.333
    icon: bust-bun--poison-bottle
    description: |-
      A quiet companion to rich invalids, three of whom have remembered her in their wills. She prefers arsenic in the chocolate, and keeps a smeared carving knife for anyone who asks questions.
      The numbers are house values.
    system: { scores: { st: 10, dx: 11, iq: 13, ht: 10 } }
    items:
      - gurpsTrait/resistant
      - { from: gurpsSkill/knife, system: { level: 12 } }
      - { from: gurpsSkill/acting, system: { level: 14 } }
      - { from: gurpsSkill/sleight-of-hand, system: { level: 14 } }
      - { from: gurpsSkill/chemistry, system: { level: 13 } }
      - { from: gurpsGear/packet-of-arsenic, system: { quantity: 3 } }
      - gurpsGear/antidote
      - { from: gurpsGear/large-knife, system: { venom: blade-venom, doses: 2 } }
  - name: Ice Smuggler
    threat: 0.333
    icon: bust-kerchief--barrel
    description: |-
      He lands ur-ice on moonless nights, packed in straw under the herring. Years beside it have given him a cat's eyes, so he shoots out the lantern first.
      The numbers are house values.
    system: { scores: { st: 11, dx: 11, iq: 11, ht: 11 }, male: true }
    items:
      - { from: gurpsTrait/night-vision, system: { levels: 7 } }
      - { from: gurpsSkill/guns, system: { specialization: Shotgun, level: 12 } }
      - { from: gurpsSkill/guns, system: { specialization: Pistol, level: 11 } }
      - { from: gurpsSkill/knife, system: { level: 11 } }
      - { from: gurpsSkill/smuggling, system: { level: 14 } }
      - { from: gurpsSkill/boating, system: { specialization: Sailboat, level: 13 } }
      - gurpsGear/blunderbuss
      - { from: gurpsGear/paper-cartridge, system: { quantity: 6 } }
      - gurpsGear/large-knife
      - gurpsGear/ur-ice
  - name: Resurrection Man
    threat: 0.5
    icon: bust-brimmed--spade
    description: |-
      He sells the newly buried to anatomists, and lately to customers who want them for something else. Nothing dead alarms him, and a cut from his spade festers.
      The numbers are house values.
    system: { scores: { st: 12, dx: 10, iq: 10, ht: 12 }, male: true }
    items:
      - { from: gurpsTrait/fearlessness, system: { levels: 5 } }
      - { from: gurpsSkill/stealth, system: { level: 12 } }
      - { from: gurpsSkill/streetwise, system: { level: 12 } }
      - gurpsGear/lantern
      - type: gurpsTrait
        name: Filthy Spade
        icon: spade
        system:
          certainty: house
          modes: [{ muscle: sw, damage: "+1", damageType: cut, reach: "1", level: 11, parry: 0 }]
          venom: grave-rot
  - name: Hired Assassin
    threat: 1
    icon: hooded-assassin
    description: |-
      She takes a post in the household a month before the deed. She uses a crossbow because it makes no smoke, and leaves at once if the first bolt fails.
      The numbers are house values.
    system: { scores: { st: 11, dx: 14, iq: 12, ht: 11 } }
    items:
      - gurpsTrait/combat-reflexes
      - { from: gurpsSkill/crossbow, system: { level: 16 } }
      - { from: gurpsSkill/knife, system: { level: 15 } }
      - { from: gurpsSkill/stealth, system: { level: 16 } }
      - { from: gurpsSkill/disguise, system: { level: 14 } }
      - { from: gurpsSkill/climbing, system: { level: 14 } }
      - { from: gurpsSkill/lockpicking, system: { level: 14 } }
      - { from: gurpsGear/crossbow-bolt, system: { quantity: 6 } }
      - gurpsGear/large-knife
      - gurpsGear/lockpicks
      - { from: gurpsGear/crossbow, system: { venom: blade-venom, doses: 1 } }
  - name: Incendiary
    threat: 0.5
    icon: bust-locks--flame
    description: |-
      Every riot has one, and he is usually in someone's pay. He talks the crowd up to the door, throws his fire pots from the back of it, and slips away.
      The numbers are house values.
    system: { scores: { st: 10, dx: 11, iq: 11, ht: 10 }, male: true }
    items:
      - { from: gurpsSkill/throwing, system: { level: 13 } }
      - { from: gurpsSkill/broadsword, system: { level: 10 } }
      - { from: gurpsSkill/public-speaking, system: { level: 14 } }
      - { from: gurpsSkill/streetwise, system: { level: 13 } }
      - { from: gurpsGear/fire-pot, system: { quantity: 3 } }
      - gurpsGear/light-club
      - gurpsGear/torch
  - name: Footpad
    threat: 0.333
    icon: robber
    description: |-
      He works dark streets with a knife and a friend or two. He runs from a fair fight, and will sell his employer's name for a shilling.
      The numbers are house values.
    system: { scores: { st: 10, dx: 11, iq: 10, ht: 10 } }
    items:
      - { from: gurpsSkill/knife, system: { level: 12 } }
      - { from: gurpsSkill/stealth, system: { level: 12 } }
      - { from: gurpsSkill/streetwise, system: { level: 11 } }
      - gurpsGear/large-knife
