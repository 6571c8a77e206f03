# These numbers are our own, not those of any book.
folder: Mounts
type: gurpsNpc
documents:
  - name: Pony
    threat: 0.5
    icon: donkey
    description: |-
      Small and hardy, for hill tracks where a horse would founder. At a gallop it covers 14 yards a second.
      The numbers are house values.
    system: { scores: { st: 18, dx: 10, iq: 3, ht: 11, will: 11, per: 12, basic_move: 7 }, sm: 1, human: false }
    items:
      - type: gurpsTrait
        name: Hooves
        icon: hoof
        system: { modes: [{ usage: Kick, muscle: thr, damage: "+2", damageType: cr, reach: "C,1", level: 8 }] }
  - name: Saddle Horse
    threat: 0.333
    icon: bust-horse
    description: |-
      A traveller's horse, which shies at gunfire. At a gallop it covers 12 yards a second.
      The numbers are house values.
    system: { scores: { st: 21, dx: 9, iq: 3, ht: 11, will: 10, per: 12, basic_move: 6 }, sm: 1, human: false }
    items:
      - type: gurpsTrait
        name: Hooves
        icon: hoof
        system: { modes: [{ usage: Kick, muscle: thr, damage: "+2", damageType: cr, reach: "C,1", level: 8 }] }
  - name: Cavalry Horse
    threat: 1
    icon: horse-head
    description: |-
      It is trained to charge through smoke and shot, and bears a regiment's brand. At a gallop it covers 16 yards a second.
      The numbers are house values.
    system: { scores: { st: 23, dx: 9, iq: 3, ht: 11, will: 12, per: 12, basic_move: 8 }, sm: 1, human: false }
    items:
      - type: gurpsTrait
        name: Hooves
        icon: hoof
        system: { modes: [{ usage: Kick, muscle: thr, damage: "+2", damageType: cr, reach: "C,1", level: 11 }] }
