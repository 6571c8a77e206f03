folder: Gear
type: harnGear
system: { certainty: house }
documents:
  - name: Backpack
    system: { weight: 2, price: 18, holds: true, capacity: 40 }
  - name: Belt Pouch
    system: { weight: 0.5, price: 4, holds: true, capacity: 3 }
  - name: Sack
    system: { weight: 1, price: 3, holds: true, capacity: 50 }
  - name: Quiver
    img: systems/triskele/assets/icons/arrows.svg
    system: { weight: 1, price: 8, holds: true, capacity: 5 }
  - name: Blanket
    system: { weight: 3, price: 12 }
  - name: Candle
    system: { weight: 0.1, price: 1 }
  - name: Dressings
    img: systems/triskele/assets/icons/potion.svg
    system: { weight: 0.5, price: 6 }
  - name: Flint and Steel
    system: { weight: 0.2, price: 6 }
  - name: Lantern
    system: { weight: 2, price: 18 }
  - name: Rations, one day
    system: { weight: 2, price: 1 }
  - name: Rope, 50 ft
    system: { weight: 5, price: 12 }
  - name: Snare
    system: { weight: 0.2, price: 1 }
  - name: Torch
    system: { weight: 1, price: 0.5 }
  - name: Waterskin, full
    img: systems/triskele/assets/icons/potion.svg
    system: { weight: 4, price: 6 }
  - name: Weaponcrafter's Tools
    img: systems/triskele/assets/icons/hammer.svg
    system: { weight: 12, price: 120 }
  - name: Writing Kit
    img: systems/triskele/assets/icons/scroll.svg
    system: { weight: 1, price: 36 }
  - name: Letter
    type: harnDocument
    description: A sheet of vellum. Set its language and script, and click it on a sheet to read it.
    system: { language: language-harnic, script: script-lakise, price: 2 }
