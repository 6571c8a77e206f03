label: HARP Foes
type: Actor
