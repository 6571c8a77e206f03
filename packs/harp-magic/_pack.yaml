label: HARP Magic
type: Item
