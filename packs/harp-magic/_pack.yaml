label: HARP magic
type: Item
