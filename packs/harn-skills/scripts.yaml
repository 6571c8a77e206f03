folder: Scripts
type: harnSkill
img: systems/triskele/assets/icons/scroll.svg
system:
  group: communication
  certainty: confirmed
  attributes: [dexterity, eyesight, intelligence]
  signs: [{ sign: tarael, bonus: 1 }, { sign: tai, bonus: 1 }]
  family: script
  omlBonus: 70
documents:
  - name: "Script: Lakise"
    description: Reading and writing the Lakise script.
  - name: "Script: Runic"
    description: Reading and writing the Runic script.
  - name: "Script: Khruni"
    description: Reading and writing the Khruni script.
  - name: "Script: Ayaran"
    description: Reading and writing the Ayaran script.
  - name: "Script: Neramic"
    description: Reading and writing the Neramic script.
