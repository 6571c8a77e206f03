label: HARP characters
type: Actor
