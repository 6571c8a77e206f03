label: Hârn weapons, armour and gear
type: Item
