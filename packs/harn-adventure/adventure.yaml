name: A Month's Surety
caption: A smith will hang in thirty days, unless four strangers can work her forge and win her case.
introduction: first-evening-harn
characters: [Maerwen Ashdown, Dorric Thane, Ysolde Pell, Brannoc the Grey]
actors:
  - name: Edda Garrow
    from: Village Smith
    icon: bust-braid--anvil
    description: The smith of Ashlode, a widow of fifty. Her right hand is bound in rags, and she answers questions with the price of nails.
    items:
      - { from: harnSkill/rhetoric, system: { ml: 35 } }
  - name: Bailiff Osric Venn
    from: Mercantyler
    icon: bust-burgher--key
    description: He has kept the manor's accounts for nine years. He is sorry about all this, and says so often.
    items:
      - { from: harnSkill/rhetoric, system: { ml: 60 } }
      - { from: harnSkill/intrigue, system: { ml: 55 } }
      - { from: harnSkill/mathematics, system: { ml: 50 } }
  - name: Dame Isaude
    from: Knight
    description: She holds Ashlode, and buried her squire last week. She is just, when she is given the means to be.
  - name: Col Garrow
    from: Poacher
    description: Nineteen, thin, and black with charcoal. He has his mother's jaw.
    items:
      - { from: harnSkill/stealth, system: { ml: 55 } }
  - name: Hired Carter
    from: Brigand
    description: He is paid to move iron and not to be seen. He is not paid to die.
    icon: cowled
    items:
      - { from: harnSkill/rhetoric, system: { ml: 40 } }
  - name: The Forge Store
    type: harnPile
    icon: anvil
    description: Edda's tools, what she has on the rack, and the lady's new iron.
    items:
      - {
          <<: &iron { type: harnGear, name: Bar of good iron, icon: metal-bar },
          system: { quantity: 3, weight: 4, price: 20 },
        }
      - harnGear/weaponcrafters-tools
      - harnWeapon/spear
      - harnWeapon/handaxe
      - { from: harnGear/dressings, system: { quantity: 4 } }
  - name: Under the Barn Floor
    type: harnPile
    icon: locked-chest
    description: A pit lined with straw.
    system: { money: 310 }
    items:
      - { <<: *iron, system: { quantity: 12, weight: 4, price: 20 } }
      - from: harnDocument/letter
        name: A tally in runes
        description: A strip of birch bark, closely scratched.
        system: { language: language-jarinese, script: script-runic }
  - name: Pedlar at the Well
    type: harnMerchant
    icon: knapsack
    description: He comes through once a week, and has heard everything.
    system: { money: 150, markUp: 20, pays: 50, haggling: 50 }
    items:
      - { <<: *iron, system: { quantity: 6, weight: 4, price: 20 } }
      - { from: harnGear/dressings, system: { quantity: 6 } }
      - { from: harnGear/torch, system: { quantity: 6 } }
      - { from: harnGear/lamp-oil, system: { quantity: 4 } }
      - { from: harnGear/arrow, system: { quantity: 24 } }
      - { from: harnArmour/quilt-cap, system: { quantity: 2 } }
scene:
  name: Ashlode
  map: ashlode.svg
  size: [36, 22]
  grid: { distance: 5, units: ft }
  darkness: 0
  lights:
    - { at: [4.5, 4.5], bright: 10, dim: 20, color: "#ff8a3c" }
    - { at: [27, 9.4], bright: 10, dim: 20, color: "#ffc877" }
  tokens:
    Maerwen Ashdown: [[9, 12]]
    Dorric Thane: [[11, 11]]
    Ysolde Pell: [[10, 11]]
    Brannoc the Grey: [[10, 13]]
    Edda Garrow: [[14, 12]]
    Bailiff Osric Venn: [[16, 13]]
    Dame Isaude: [[15, 14]]
    Pedlar at the Well: [[12, 8]]
    The Forge Store: [[8, 3]]
  hidden:
    Col Garrow: [[31, 19]]
    Hired Carter: [[26, 10], [29, 11]]
    Under the Barn Floor: [[31, 3]]
