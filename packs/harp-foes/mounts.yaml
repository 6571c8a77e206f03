# These numbers are our own, not those of any book.
folder: Mounts
type: harpFoe
documents:
  - name: Pony
    threat: 0.5
    icon: donkey
    description: |-
      It is sure-footed and stubborn. It carries a small rider or the baggage, on paths that no horse would take.
      The numbers are house values.
    system:
      {
        level: 1,
        hits: 80,
        db: 20,
        quickness: 10,
        initiative: 8,
        move: 14,
        manoeuvre: 25,
        bulk: large,
        nature: beast,
        rr: { stamina: 35, will: 15, magic: 5 },
      }
    items:
      - { type: harpWeapon, name: Kick, icon: hoof, system: { total: 25, size: small, critical: crush, hands: 0 } }
      - { from: harpSkill/perception, system: { total: 40 } }
  - name: Riding Horse
    threat: 0.667
    icon: bust-horse
    description: |-
      It is fast on the road, and no lover of battle. It smells a wolf long before its rider does.
      The numbers are house values.
    system:
      {
        level: 2,
        hits: 110,
        db: 25,
        quickness: 20,
        initiative: 12,
        move: 20,
        manoeuvre: 30,
        bulk: large,
        nature: beast,
        rr: { stamina: 40, will: 10, magic: 5 },
      }
    items:
      - { type: harpWeapon, name: Kick, icon: hoof, system: { total: 35, size: medium, critical: crush, hands: 0 } }
      - { from: harpSkill/perception, system: { total: 45 } }
  - name: Warhorse
    threat: 1
    icon: horse-head
    description: |-
      It is bred to carry an armoured rider, and trained to fight. It kicks any stranger who takes its bridle.
      The numbers are house values.
    system:
      {
        level: 4,
        hits: 160,
        db: 30,
        quickness: 14,
        initiative: 10,
        move: 18,
        manoeuvre: 30,
        bulk: large,
        nature: beast,
        rr: { stamina: 60, will: 30, magic: 10 },
      }
    items:
      - { type: harpWeapon, name: Kick, icon: hoof, system: { total: 60, size: large, critical: crush, hands: 0 } }
      - { from: harpSkill/perception, system: { total: 40 } }
