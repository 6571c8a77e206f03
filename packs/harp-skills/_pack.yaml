label: HARP Skills
type: Item
