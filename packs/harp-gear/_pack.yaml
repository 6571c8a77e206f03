label: HARP Gear
type: Item
