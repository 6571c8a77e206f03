label: HARP skills
type: Item
