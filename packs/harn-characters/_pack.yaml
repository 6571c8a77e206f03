label: Hârn characters
type: Actor
