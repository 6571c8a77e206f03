label: Hârn skills
type: Item
