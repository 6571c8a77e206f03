folder: Melee weapons
type: harpWeapon
system: { certainty: recalled }
documents:
  - name: Dagger
    system: { skill: short-blades, fumble: 2, size: small, critical: slash, weight: 1, price: 3 }
  - name: Dirk
    system: { skill: short-blades, fumble: 2, size: small, critical: puncture, weight: 1, price: 3 }
  - name: Short Sword
    system: { skill: short-blades, fumble: 2, size: medium, critical: slash, weight: 2, price: 7 }
  - name: Hand Axe
    img: systems/triskele/assets/icons/axe.svg
    system: { skill: axes, fumble: 2, size: small, critical: slash, weight: 3, price: 5, kind: either }
  - name: Tomahawk
    img: systems/triskele/assets/icons/axe.svg
    system:
      {
        skill: axes,
        fumble: 2,
        size: small,
        critical: slash,
        weight: 2,
        price: 4,
        kind: either,
        increment: 10,
        pointBlank: 5,
      }
  - name: Club
    img: systems/triskele/assets/icons/mace.svg
    system: { skill: clubs, fumble: 2, size: medium, critical: crush, weight: 3, price: 0.1 }
  - name: Mace
    img: systems/triskele/assets/icons/mace.svg
    system: { skill: clubs, fumble: 2, size: medium, critical: crush, weight: 5, price: 6 }
  - name: War Hammer
    img: systems/triskele/assets/icons/hammer.svg
    system: { skill: clubs, fumble: 2, size: medium, critical: crush, weight: 5, price: 15 }
  - name: Broadsword
    system: { skill: long-blades, fumble: 3, size: medium, critical: slash, weight: 4, price: 10 }
  - name: Long Sword
    system: { skill: long-blades, fumble: 3, size: medium, critical: slash, weight: 4, price: 18 }
  - name: Scimitar
    system: { skill: long-blades, fumble: 3, size: medium, critical: slash, weight: 4, price: 10 }
  - name: Falchion
    system: { skill: long-blades, fumble: 3, size: medium, critical: slash, weight: 4, price: 15 }
  - name: Rapier
    system: { skill: thrusting-blades, fumble: 3, size: medium, critical: puncture, weight: 2, price: 22 }
  - name: Foil
    system: { skill: thrusting-blades, fumble: 3, size: small, critical: puncture, weight: 2, price: 20 }
  - name: Morning Star
    img: systems/triskele/assets/icons/mace.svg
    system: { skill: chains-plus, fumble: 5, size: medium, critical: crush, weight: 5, price: 16 }
  - name: Nunchaku
    img: systems/triskele/assets/icons/mace.svg
    system: { skill: chains-plus, fumble: 5, size: small, critical: crush, weight: 2, price: 2 }
  - name: Two-Handed Sword
    system: { skill: great-blades, fumble: 4, size: large, critical: slash, weight: 8, price: 20, hands: 2 }
  - name: Battle Axe
    img: systems/triskele/assets/icons/axe.svg
    system: { skill: great-blades, fumble: 4, size: large, critical: slash, weight: 7, price: 13, hands: 2 }
  - name: Flail
    img: systems/triskele/assets/icons/mace.svg
    system: { skill: great-chains, fumble: 6, size: large, critical: crush, weight: 6, price: 19, hands: 2 }
  - name: War Mattock
    img: systems/triskele/assets/icons/hammer.svg
    system: { skill: long-spikes, fumble: 3, size: large, critical: crush, weight: 6, price: 15, hands: 2 }
  - name: Pick
    img: systems/triskele/assets/icons/hammer.svg
    system: { skill: long-spikes, fumble: 3, size: large, critical: puncture, weight: 6, price: 15, hands: 2 }
  - name: Quarterstaff
    img: systems/triskele/assets/icons/spear.svg
    system: { skill: staves, fumble: 4, size: medium, critical: crush, weight: 4, price: 0.5, hands: 2 }
  - name: Spear
    img: systems/triskele/assets/icons/spear.svg
    system:
      {
        skill: pole-arms,
        fumble: 4,
        size: medium,
        critical: puncture,
        weight: 5,
        price: 2,
        kind: either,
        increment: 20,
        pointBlank: 15,
      }
  - name: Halberd
    img: systems/triskele/assets/icons/spear.svg
    system: { skill: pole-arms, fumble: 4, size: large, critical: slash, weight: 7, price: 14, hands: 2 }
