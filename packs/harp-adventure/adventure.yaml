name: The Lamp at Sallow Crossing
caption: Crossbows hold the bridge, the keeper is taken, and the lamp that keeps the river quiet is going out.
introduction: first-evening-harp
characters: [Brenna Ironwick, Ilvane Thornmere, Sereth Quillon, Tansy Underbough]
actors:
  - name: Reeve Aldous Marl
    from: Hedge Wizard
    icon: wisdom
    description: The reeve of Sallow, seventy and spry. He calls everyone "my dear", and never stands with his back to the river.
    items:
      - type: harpGear
        name: Water-stained purse
        icon: swap-bag
        description: Foreign work, which has lain a long time in the river.
  - name: Village Guard
    from: Town Guard
  - name: Captain Joss Teal
    from: Mercenary Arbalester
    description: A soldier who came home without leave. He has not slept for three nights, and counts his bolts aloud.
    items:
      - { from: harpAmmunition/bolts, system: { quantity: 9 } }
  - name: Deserter
    from: Bandit
    without: [short-bow]
    description: One of Teal's old file. He yields if he is promised his life.
    items:
      - { from: harpWeapon/light-crossbow, system: { total: 55 } }
  - name: Wren
    from: Commoner
    icon: bust-braid--candle-light
    description: The keeper of the lamp. She is sixteen, and her hair has turned white.
    system: { pp: 24, ppSpent: 22 }
  - name: The Ferrywoman
    from: Wailing Woman
  - name: Drowned Passenger
    from: Zombie
    description: It still carries its bundle. It walks towards the village, and strikes only what stands in its way.
  - name: Mother Dunnock's Stall
    type: harpMerchant
    icon: shop
    description: What soldiers have pawned, and what travellers forget to bring.
    system: { money: 120, markUp: 10, pays: 50, haggling: 35 }
    items:
      - harpWeapon/hand-crossbow
      - harpWeapon/light-crossbow
      - harpWeapon/heavy-crossbow
      - { from: harpAmmunition/bolts, system: { quantity: 40 } }
      - { from: harpGear/rope, system: { quantity: 3 } }
      - { from: harpGear/torch, system: { quantity: 8 } }
      - { from: harpGear/bandages, system: { quantity: 6 } }
  - name: The Tower Locker
    type: harpPile
    icon: wooden-crate
    description: A garrison's leavings, under thirty years of dust.
    system: { money: 18 }
    items:
      - harpWeapon/arbalest
      - { from: harpAmmunition/bolts, system: { quantity: 6 } }
      - harpGear/potion-of-healing
      - { from: harpGear/rope, system: { quantity: 2 } }
  - name: The Chest under the Hearth
    type: harpPile
    icon: locked-chest
    description: Nineteen purses, no two alike, and each stained by water.
    system: { money: 380 }
    items:
      - harpGear/potion-of-power
      - harpWeapon/wristband-crossbow
scene:
  name: Sallow Crossing
  map: sallow-crossing.svg
  size: [40, 22]
  grid: { distance: 5, units: ft }
  darkness: 0.4
  lights:
    - { at: [33, 10.5], bright: 10, dim: 25, color: "#8fe3d8" }
    - { at: [9.5, 9.3], bright: 20, dim: 40, color: "#ffb45e" }
  tokens:
    Brenna Ironwick: [[6, 10]]
    Ilvane Thornmere: [[5, 11]]
    Sereth Quillon: [[4, 10]]
    Tansy Underbough: [[6, 11]]
    Reeve Aldous Marl: [[8, 10]]
    Village Guard: [[8, 8], [8, 12]]
    Mother Dunnock's Stall: [[3, 13]]
  hidden:
    Captain Joss Teal: [[29, 10]]
    Deserter: [[29, 8], [29, 12], [30, 13]]
    Wren: [[33, 9]]
    The Tower Locker: [[34, 11]]
    The Chest under the Hearth: [[2, 3]]
    The Ferrywoman: [[25, 17]]
    Drowned Passenger: [[22, 16], [23, 18], [21, 19]]
