# These numbers are our own, not those of any book.
folder: People
type: harpFoe
documents:
  - name: Commoner
    threat: 0.5
    icon: farmer
    description: |-
      A farmer, porter or servant, with whatever came to hand. One runs for help, and twenty are a mob.
      The numbers are house values.
    system:
      level: 1
      hits: 45
      db: 4
      quickness: 4
      initiative: 6
      move: 9
      rr: { stamina: 15, will: 10, magic: 10 }
      manoeuvre: 10
    items:
      - { from: harpWeapon/club, system: { total: 20, held: main } }
      - { from: harpWeapon/punch, system: { total: 15 } }
      - { from: harpSkill/perception, system: { total: 20 } }
  - name: Town Guard
    threat: 0.667
    icon: guards
    description: |-
      He wears rigid leather, and carries spear and shield. He wants a quiet shift, and calls for three more before he arrests anyone armed.
      The numbers are house values.
    system:
      level: 3
      hits: 80
      db: 60
      quickness: 6
      initiative: 2
      move: 9
      rr: { stamina: 35, will: 25, magic: 20 }
      manoeuvre: 20
    items:
      - { from: harpWeapon/spear, system: { total: 60, held: main } }
      - { from: harpWeapon/light-crossbow, system: { total: 45 } }
      - { from: harpSkill/perception, system: { total: 45 } }
  - name: Bandit
    threat: 0.667
    icon: hooded-assassin
    description: |-
      He wears soft leather, and is happiest behind a hedge with a bow. He was a farmer until last winter, and yields if he is promised his life.
      The numbers are house values.
    system:
      level: 2
      hits: 65
      db: 30
      quickness: 10
      initiative: 12
      move: 10
      rr: { stamina: 25, will: 15, magic: 15 }
      manoeuvre: 20
    items:
      - { from: harpWeapon/short-sword, system: { total: 50, held: main } }
      - { from: harpWeapon/short-bow, system: { total: 50 } }
      - { from: harpSkill/perception, system: { total: 35 } }
      - { from: harpSkill/stalking-hiding, system: { total: 45 } }
  - name: Cutpurse
    threat: 0.5
    icon: robber
    description: |-
      She bumps into a mark, and has passed the purse on before it is missed. She runs sooner than fights, and knows who buys what in town.
      The numbers are house values.
    system:
      level: 2
      hits: 50
      db: 18
      quickness: 18
      initiative: 18
      move: 11
      rr: { stamina: 15, will: 20, magic: 15 }
      manoeuvre: 25
    items:
      - { from: harpWeapon/dagger, system: { total: 40, held: main } }
      - { from: harpWeapon/throwing-dagger, system: { total: 40 } }
      - { from: harpSkill/perception, system: { total: 50 } }
      - { from: harpSkill/stalking-hiding, system: { total: 60 } }
      - { from: harpSkill/pick-pockets, system: { total: 60 } }
  - name: Knight
    threat: 1.5
    icon: visored-helm
    description: |-
      He wears plate and chain, carries a shield, and has trained from childhood. Seat him on a Warhorse. He takes ransoms, and expects to be offered the same terms.
      The numbers are house values.
    system:
      level: 7
      hits: 125
      db: 85
      quickness: 4
      initiative: 3
      move: 9
      rr: { stamina: 60, will: 50, magic: 35 }
      manoeuvre: 30
    items:
      - { from: harpWeapon/long-sword, system: { total: 100, held: main } }
      - { from: harpWeapon/mace, system: { total: 80 } }
      - { from: harpSkill/perception, system: { total: 45 } }
      - { from: harpSkill/riding, system: { total: 75 } }
  - name: Innkeeper
    threat: 0.5
    icon: bust-mobcap--beer-stein
    description: |-
      She hears every rumour on the road and sells the true ones. She ends a brawl with one swing of a bung mallet.
      The numbers are house values.
    system:
      level: 2
      hits: 60
      db: 4
      quickness: 4
      initiative: 4
      move: 9
      rr: { stamina: 25, will: 30, magic: 10 }
      manoeuvre: 15
    items:
      - type: harpWeapon
        name: Bung Mallet
        icon: flat-hammer
        system:
          total: 35
          size: small
          critical: crush
          hands: 0
          specials: [{ inflicts: stun, resist: stamina, needs: 70, amount: "1" }]
      - { from: harpSkill/perception, system: { total: 55 } }
      - { from: harpSkill/trading, system: { total: 60 } }
      - { from: harpSkill/streetwise, system: { total: 45 } }
  - name: Travelling Merchant
    threat: 0.5
    icon: bust-burgher--two-coins
    description: |-
      He has goods to sell and needs guards as far as the next town. In a fight he shoots once from behind the wagon, and then offers money.
      The numbers are house values.
    system:
      level: 3
      hits: 50
      db: 15
      quickness: 6
      initiative: 6
      move: 9
      rr: { stamina: 15, will: 35, magic: 15 }
      manoeuvre: 15
    items:
      - { from: harpWeapon/hand-crossbow, system: { total: 35, held: main } }
      - { from: harpWeapon/dagger, system: { total: 20 } }
      - { from: harpSkill/trading, system: { total: 80 } }
      - { from: harpSkill/appraisal, system: { total: 70 } }
      - { from: harpSkill/duping, system: { total: 55 } }
      - { from: harpSkill/perception, system: { total: 45 } }
      - { from: harpGear/potion-of-healing, system: { quantity: 2 } }
  - name: Blacksmith
    threat: 0.667
    icon: blacksmith
    description: |-
      The strongest person in the village, and the one whom it sends to talk to armed strangers. He is used to burns, and he fights with whatever is in the forge.
      The numbers are house values.
    system:
      level: 3
      hits: 90
      db: 20
      quickness: 0
      initiative: 2
      move: 9
      rr: { stamina: 50, will: 20, magic: 10 }
      manoeuvre: 15
    items:
      - type: harpWeapon
        name: Hot Iron
        icon: fire-ace
        system: { total: 35, size: small, critical: heat, hands: 0 }
      - { from: harpWeapon/war-hammer, system: { total: 45, held: main } }
      - harpTalent/heat-cold-resistance-minor
      - { from: harpSkill/crafts, system: { total: 80 } }
      - { from: harpSkill/appraisal, system: { total: 45 } }
      - { from: harpSkill/perception, system: { total: 25 } }
  - name: Poacher
    threat: 0.667
    icon: bowman
    description: |-
      She knows every path in the lord's wood and can be hired to show them. She shoots from far off by moonlight, and has no stomach for a close fight.
      The numbers are house values.
    system:
      level: 3
      hits: 55
      db: 22
      quickness: 14
      initiative: 14
      move: 11
      rr: { stamina: 25, will: 20, magic: 15 }
      manoeuvre: 30
    items:
      - { from: harpWeapon/long-bow, system: { total: 70, held: main } }
      - { from: harpWeapon/dagger, system: { total: 25 } }
      - harpTalent/night-vision
      - { from: harpSkill/stalking-hiding, system: { total: 70 } }
      - { from: harpSkill/tracking, system: { total: 65 } }
      - { from: harpSkill/perception, system: { total: 60 } }
  - name: Mercenary Arbalester
    threat: 1
    icon: bust-kettle--crossbow
    description: |-
      He kneels behind a tall shield and looses one terrible bolt, then winds for a long time. He changes sides when his pay is a week late.
      The numbers are house values.
    system:
      level: 4
      hits: 80
      db: 55
      quickness: 4
      initiative: 2
      move: 8
      rr: { stamina: 35, will: 25, magic: 20 }
      manoeuvre: 20
    items:
      - { from: harpWeapon/heavy-crossbow, system: { total: 85, held: main } }
      - { from: harpWeapon/short-sword, system: { total: 45 } }
      - { from: harpSkill/sniping, system: { total: 50 } }
      - { from: harpSkill/perception, system: { total: 45 } }
  - name: Berserker
    threat: 1
    icon: viking-head
    description: |-
      He wears no armour and feels no blow until the fight is over. He runs at the biggest opponent, and cannot be stunned or frightened.
      The numbers are house values.
    system:
      level: 5
      hits: 130
      db: 10
      quickness: 10
      initiative: 14
      move: 11
      rr: { stamina: 70, will: 20, magic: 15 }
      manoeuvre: 25
      immune: { stun: true }
      constitution: 95
    items:
      - { from: harpWeapon/battle-axe, system: { total: 90, held: main } }
      - harpTalent/charge
      - harpTalent/fearless
      - { from: harpSkill/perception, system: { total: 25 } }
  - name: Assassin
    threat: 1
    icon: cloak-dagger
    description: |-
      She has studied her mark for a week and strikes once, with a poisoned dirk. If that fails she throws pepper and takes to the roofs.
      The numbers are house values.
    system:
      level: 7
      hits: 75
      db: 45
      quickness: 28
      initiative: 26
      move: 12
      rr: { stamina: 40, will: 50, magic: 35 }
      manoeuvre: 50
    items:
      - type: harpTalent
        name: Pepper Dust
        icon: powder
        description: One victim within reach makes a Stamina RR against 100, or is blind for 1d4 rounds.
        system:
          certainty: house
          recharge: 1 hour
          specials: [{ inflicts: blind, resist: stamina, needs: 100, amount: 1d4 }]
      - { from: harpWeapon/dirk, system: { total: 90, held: main, venom: blade-venom, doses: 2 } }
      - { from: harpWeapon/hand-crossbow, system: { total: 75 } }
      - { from: harpSkill/ambush, system: { total: 70 } }
      - { from: harpSkill/stalking-hiding, system: { total: 100 } }
      - { from: harpSkill/disguise, system: { total: 75 } }
      - { from: harpSkill/climbing, system: { total: 80 } }
      - { from: harpSkill/perception, system: { total: 70 } }
  - name: Wandering Monk
    threat: 1.5
    icon: monk-face
    description: |-
      He owns a bowl, and bars the bridge to anyone who carries a sword. He strikes twice in a round, throws his opponents down, and never kills.
      The numbers are house values.
    system:
      level: 6
      hits: 85
      db: 50
      quickness: 30
      initiative: 24
      move: 13
      rr: { stamina: 50, will: 70, magic: 40 }
      manoeuvre: 55
      actions: 2
    items:
      - type: harpWeapon
        name: Throw
        icon: high-kick
        system:
          total: 70
          size: small
          critical: sweeps
          hands: 0
          specials: [{ inflicts: prone, resist: stamina, needs: 100 }]
      - { from: harpWeapon/martial-arts-strike, system: { total: 70 } }
      - { from: harpSkill/acrobatics-tumbling, system: { total: 85 } }
      - { from: harpSkill/perception, system: { total: 60 } }
  - name: Bounty Hunter
    threat: 0.667
    icon: bust-cloaked--manacles
    description: |-
      She has a paper with a likeness on it, and is paid double for a live delivery. The net comes first and the club second.
      The numbers are house values.
    system:
      level: 5
      hits: 90
      db: 45
      quickness: 12
      initiative: 12
      move: 10
      rr: { stamina: 45, will: 40, magic: 25 }
      manoeuvre: 35
    items:
      - type: harpTalent
        name: Weighted Net
        icon: fishing-net
        description: One victim within 15 ft makes a Stamina RR against 110, or is at -40 for 1d4 rounds.
        system:
          certainty: house
          recharge: 1 minute
          specials: [{ inflicts: held, resist: stamina, needs: 110, amount: 1d4 }]
      - { from: harpWeapon/club, system: { total: 75, held: main } }
      - { from: harpWeapon/bola, system: { total: 70 } }
      - { from: harpSkill/tracking, system: { total: 80 } }
      - { from: harpSkill/streetwise, system: { total: 60 } }
      - { from: harpSkill/perception, system: { total: 65 } }
  - name: Sea Raider
    threat: 0.667
    icon: bust-raider--drakkar
    description: |-
      He comes up the river at dawn with thirty others. They throw fire on the thatch, take what is carried out, and are gone with the tide.
      The numbers are house values.
    system:
      level: 3
      hits: 80
      db: 45
      quickness: 8
      initiative: 8
      move: 10
      rr: { stamina: 40, will: 20, magic: 15 }
      manoeuvre: 25
    items:
      - { from: harpWeapon/hand-axe, system: { total: 60, held: main } }
      - { from: harpWeapon/fire-flask, system: { total: 45, quantity: 2 } }
      - harpTalent/pack-tactics
      - { from: harpSkill/sailing, system: { total: 65 } }
      - { from: harpSkill/swimming, system: { total: 55 } }
      - { from: harpSkill/perception, system: { total: 35 } }
