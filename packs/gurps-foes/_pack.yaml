label: Arcanum foes
type: Actor
