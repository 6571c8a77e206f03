folder: Unarmed attacks
type: harpWeapon
img: systems/triskele/assets/icons/fist.svg
system: { certainty: recalled, hands: 0 }
documents:
  - name: Punch
    system: { skill: brawling, fumble: 2, size: tiny, critical: crush }
  - name: Grapple
    system: { skill: brawling, fumble: 2, size: tiny, critical: grapple }
  - name: Martial Arts Strike
    system: { skill: martial-arts-strikes, fumble: 2, size: small, critical: strikes }
  - name: Martial Arts Sweep
    system: { skill: martial-arts-sweeps, fumble: 3, size: small, critical: sweeps }
