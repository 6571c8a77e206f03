folder: Weapons
type: harnWeapon
system: { certainty: confirmed }
documents:
  - name: Bastard Sword
    img: systems/triskele/assets/icons/sword.svg
    system:
      skill: sword
      specialty: Bastard Sword
      attack: 20
      defence: 10
      oneHanded: -10
      quality: 12
      weight: 5
      price: 180
      impact: { blunt: 4, edge: 7, point: 4 }
  - name: Battleaxe
    img: systems/triskele/assets/icons/axe.svg
    system:
      skill: axe
      specialty: Battleaxe
      attack: 20
      defence: 10
      oneHanded: -15
      quality: 12
      weight: 6
      price: 100
      impact: { blunt: 6, edge: 9, point: 6 }
  - name: Broadsword
    img: systems/triskele/assets/icons/sword.svg
    system:
      skill: sword
      specialty: Broadsword
      attack: 15
      defence: 10
      quality: 12
      weight: 3
      price: 150
      impact: { blunt: 3, edge: 5, point: 3 }
  - name: Buckler
    img: systems/triskele/assets/icons/shield.svg
    system:
      skill: shield
      specialty: Buckler
      attack: 5
      defence: 15
      quality: 12
      weight: 3
      price: 24
      impact: { blunt: 1, point: 2 }
      shield: true
  - name: Club
    img: systems/triskele/assets/icons/mace.svg
    system:
      skill: club
      attack: 15
      defence: 5
      quality: 9
      weight: 3
      price: 12
      impact: { blunt: 4, point: 3 }
  - name: Dagger
    img: systems/triskele/assets/icons/sword.svg
    system:
      skill: dagger
      attack: 5
      defence: 5
      quality: 11
      weight: 1
      price: 24
      impact: { blunt: 1, edge: 2, point: 5 }
  - name: Falchion
    img: systems/triskele/assets/icons/sword.svg
    system:
      skill: sword
      specialty: Falchion
      attack: 15
      defence: 5
      quality: 12
      weight: 4
      price: 120
      impact: { blunt: 4, edge: 6, point: 1 }
  - name: Fist
    img: systems/triskele/assets/icons/fist.svg
    system:
      skill: unarmed
      attack: 0
      defence: 15
      natural: true
      impact: { blunt: 0 }
  - name: Grainflail
    img: systems/triskele/assets/icons/mace.svg
    system:
      skill: flail
      specialty: Grainflail
      attack: 20
      defence: 5
      quality: 9
      weight: 2
      price: 12
      impact: { blunt: 5 }
  - name: Handaxe
    img: systems/triskele/assets/icons/axe.svg
    system:
      skill: axe
      specialty: Handaxe
      attack: 10
      defence: 5
      quality: 11
      weight: 3
      price: 72
      impact: { blunt: 4, edge: 6, point: 4 }
  - name: Kite Shield
    img: systems/triskele/assets/icons/shield.svg
    system:
      skill: shield
      specialty: Kite
      attack: 5
      defence: 25
      quality: 14
      weight: 7
      price: 72
      impact: { blunt: 3, point: 3 }
      shield: true
  - name: Knife
    img: systems/triskele/assets/icons/sword.svg
    system:
      skill: dagger
      specialty: Knife
      attack: 5
      defence: 0
      quality: 10
      weight: 1
      price: 6
      impact: { blunt: 0, edge: 1, point: 4 }
  - name: Mace
    img: systems/triskele/assets/icons/mace.svg
    system:
      skill: club
      specialty: Mace
      attack: 15
      defence: 5
      quality: 11
      weight: 4
      price: 84
      impact: { blunt: 6 }
  - name: Poleaxe
    img: systems/triskele/assets/icons/spear.svg
    system:
      skill: polearm
      specialty: Poleaxe
      attack: 25
      defence: 5
      oneHanded: -15
      quality: 11
      weight: 8
      price: 96
      impact: { blunt: 6, edge: 9, point: 6 }
  - name: Round Shield
    img: systems/triskele/assets/icons/shield.svg
    system:
      skill: shield
      specialty: Round
      attack: 5
      defence: 20
      quality: 13
      weight: 6
      price: 42
      impact: { blunt: 2, point: 3 }
      shield: true
  - name: Shortsword
    img: systems/triskele/assets/icons/sword.svg
    system:
      skill: sword
      specialty: Shortsword
      attack: 10
      defence: 5
      quality: 12
      weight: 2
      price: 90
      impact: { blunt: 2, edge: 4, point: 4 }
  - name: Spear
    img: systems/triskele/assets/icons/spear.svg
    system:
      skill: spear
      attack: 20
      defence: 10
      oneHanded: -10
      quality: 11
      weight: 5
      price: 60
      impact: { blunt: 4, point: 7 }
      missile: thrown
      range: { short: 30, medium: 60, long: 120, extreme: 240 }
      missileImpact: { short: 8, medium: 7, long: 6, extreme: 5 }
  - name: Staff
    img: systems/triskele/assets/icons/spear.svg
    system:
      skill: spear
      specialty: Staff
      attack: 20
      defence: 15
      oneHanded: -10
      quality: 11
      weight: 4
      price: 36
      impact: { blunt: 4 }
