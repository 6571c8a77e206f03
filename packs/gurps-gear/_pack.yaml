label: Arcanum gear
type: Item
