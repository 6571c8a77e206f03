label: Arcanum characters
type: Actor
