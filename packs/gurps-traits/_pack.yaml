label: Arcanum traits
type: Item
