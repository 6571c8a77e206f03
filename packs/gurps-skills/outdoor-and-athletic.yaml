folder: Outdoor and athletic
type: gurpsSkill
system: { certainty: confirmed }
documents:
  - name: Acrobatics
    description: Tumbling and balancing.
    system:
      attribute: dx
      difficulty: hard
      defaults:
        - { from: dx, modifier: -6 }
  - name: Animal Handling
    description: Working with one kind of animal.
    system:
      attribute: iq
      difficulty: average
      specializations: Equines, Dogs
      defaults:
        - { from: iq, modifier: -5 }
  - name: Boating
    description: Handling a small craft.
    system:
      attribute: dx
      difficulty: average
      specializations: Sailboat, Unpowered
      defaults:
        - { from: dx, modifier: -5 }
        - { from: iq, modifier: -5 }
        - { name: boating, modifier: -3 }
  - name: Climbing
    description: Getting up walls, cliffs and rigging.
    system:
      attribute: dx
      difficulty: average
      encumbered: 1
      defaults:
        - { from: dx, modifier: -5 }
  - name: Hiking
    description: Marching far.
    system:
      attribute: ht
      difficulty: average
      defaults:
        - { from: ht, modifier: -5 }
  - name: Naturalist
    description: Practical knowledge of plants, beasts and weather.
    system:
      attribute: iq
      difficulty: hard
      defaults:
        - { from: iq, modifier: -6 }
  - name: Navigation
    description: Finding one's position and course.
    system:
      attribute: iq
      difficulty: average
      specializations: Sea, Land
      defaults:
        - { name: navigation, modifier: -2 }
  - name: Riding
    description: Staying on and controlling a mount.
    system:
      attribute: dx
      difficulty: average
      specializations: Equines
      defaults:
        - { from: dx, modifier: -5 }
  - name: Running
    description: Sprinting and running far.
    system:
      attribute: ht
      difficulty: average
      defaults:
        - { from: ht, modifier: -5 }
  - name: Seamanship
    description: The work of a ship's crew.
    system:
      attribute: iq
      difficulty: easy
      defaults:
        - { from: iq, modifier: -4 }
  - name: Shiphandling
    description: Commanding a large vessel.
    system:
      attribute: iq
      difficulty: hard
      specializations: Ship
      defaults:
        - { from: iq, modifier: -6 }
  - name: Survival
    description: Finding food and shelter in one terrain.
    system:
      attribute: per
      difficulty: average
      specializations: Woodlands, Jungle, Mountain, Plains, Swampland, Island/Beach
      defaults:
        - { from: per, modifier: -5 }
        - { name: naturalist, modifier: -3 }
        - { name: survival, modifier: -3 }
  - name: Swimming
    description: Staying afloat and making way.
    system:
      attribute: ht
      difficulty: easy
      encumbered: 2
      defaults:
        - { from: ht, modifier: -4 }
  - name: Throwing
    description: Throwing anything that fits the hand.
    system:
      attribute: dx
      difficulty: average
      defaults:
        - { from: dx, modifier: -3 }
  - name: Tracking
    description: Following a trail.
    system:
      attribute: per
      difficulty: average
      defaults:
        - { from: per, modifier: -5 }
        - { name: naturalist, modifier: -5 }
