label: HARP races, professions and talents
type: Item
