label: HARP Races, Professions and Talents
type: Item
