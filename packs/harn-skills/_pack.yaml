label: Hârn skills and occupations
type: Item
