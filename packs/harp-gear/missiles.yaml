folder: Missile weapons
type: harpWeapon
system: { certainty: recalled, kind: thrown }
documents:
  - name: Javelin
    img: systems/triskele/assets/icons/spear.svg
    system:
      {
        skill: pole-arms,
        fumble: 4,
        size: medium,
        critical: puncture,
        weight: 3,
        price: 3,
        increment: 25,
        pointBlank: 10,
      }
  - name: Throwing Dagger
    system: { skill: thrown-blades, fumble: 3, size: small, critical: puncture, weight: 1, price: 3 }
  - name: Shuriken
    img: systems/triskele/assets/icons/target.svg
    system: { skill: thrown-blades, fumble: 3, size: tiny, critical: slash, weight: 0.25, price: 1 }
  - name: Dart
    img: systems/triskele/assets/icons/arrows.svg
    system:
      {
        skill: thrown-blades,
        fumble: 3,
        size: tiny,
        critical: puncture,
        weight: 0.5,
        price: 1,
        increment: 10,
        certainty: house,
      }
  - name: Bola
    img: systems/triskele/assets/icons/target.svg
    system:
      {
        skill: thrown-projectiles,
        fumble: 6,
        size: medium,
        critical: grapple,
        weight: 2,
        price: 5,
        increment: 40,
        pointBlank: 10,
      }
  - name: Boomerang
    img: systems/triskele/assets/icons/target.svg
    system:
      {
        skill: thrown-projectiles,
        fumble: 6,
        size: small,
        critical: crush,
        weight: 1,
        price: 3,
        increment: 25,
        pointBlank: 5,
      }
  - name: Short Bow
    img: systems/triskele/assets/icons/bow.svg
    system:
      {
        skill: bows,
        fumble: 3,
        size: small,
        critical: puncture,
        weight: 2,
        price: 6,
        kind: shot,
        increment: 30,
        pointBlank: 10,
        ammunition: arrows,
        reload: 1,
        hands: 2,
      }
  - name: Long Bow
    img: systems/triskele/assets/icons/bow.svg
    system:
      {
        skill: bows,
        fumble: 3,
        size: medium,
        critical: puncture,
        weight: 3,
        price: 10,
        kind: shot,
        increment: 80,
        pointBlank: 20,
        ammunition: arrows,
        reload: 2,
        hands: 2,
      }
  - name: Composite Bow
    img: systems/triskele/assets/icons/bow.svg
    system:
      {
        skill: bows,
        fumble: 3,
        size: medium,
        critical: puncture,
        weight: 3,
        price: 17,
        kind: shot,
        increment: 50,
        pointBlank: 25,
        ammunition: arrows,
        reload: 2,
        hands: 2,
      }
  - name: Sling
    img: systems/triskele/assets/icons/target.svg
    system:
      {
        skill: slings,
        fumble: 4,
        size: small,
        critical: crush,
        weight: 0.5,
        price: 0.9,
        kind: shot,
        increment: 30,
        pointBlank: 15,
        ammunition: stones,
        reload: 1,
      }
