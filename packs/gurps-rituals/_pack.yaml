label: Arcanum rituals
type: Item
