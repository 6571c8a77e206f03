label: Hârn characters and creatures
type: Actor
