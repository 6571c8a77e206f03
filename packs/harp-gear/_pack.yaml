label: HARP gear
type: Item
