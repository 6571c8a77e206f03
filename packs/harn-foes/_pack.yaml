label: Hârn creatures and foes
type: Actor
