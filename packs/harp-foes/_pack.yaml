label: HARP foes
type: Actor
