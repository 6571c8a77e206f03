label: HARP Characters
type: Actor
