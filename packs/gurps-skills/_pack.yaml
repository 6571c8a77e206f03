label: Arcanum skills
type: Item
