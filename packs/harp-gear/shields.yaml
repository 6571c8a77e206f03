folder: Armour and shields
type: harpShield
system: { certainty: confirmed }
documents:
  - name: Buckler
    system: { untrained: 0, trained: 15, weight: 2, price: 3 }
  - name: Target Shield
    system: { untrained: 5, trained: 20, weight: 5, price: 4 }
  - name: Normal Shield
    system: { untrained: 10, trained: 25, weight: 10, price: 6 }
  - name: Full Shield
    system: { untrained: 15, trained: 30, weight: 15, price: 7 }
  - name: Wall Shield
    system: { untrained: 20, trained: 40, weight: 25, price: 9 }
