folder: Ammunition
type: harpAmmunition
system: { certainty: house, quantity: 20 }
documents:
  - name: Arrows
    system: { ammunition: arrows, weight: 0.15, price: 0.02, certainty: confirmed }
  - name: Bolts
    system: { ammunition: bolts, weight: 0.15, price: 0.1 }
  - name: Sling Stones
    img: systems/triskele/assets/icons/bag.svg
    system: { ammunition: stones, weight: 0.1 }
