folder: Languages
type: harnSkill
img: systems/triskele/assets/icons/people.svg
system:
  group: communication
  certainty: confirmed
  attributes: [voice, intelligence, will]
  signs: [{ sign: tai, bonus: 1 }]
  family: language
documents:
  - name: "Language: Hârnic"
    description: Speaking and understanding Hârnic.
  - name: "Language: Jarinese"
    description: Speaking and understanding Jarinese.
  - name: "Language: Orbaalese"
    description: Speaking and understanding Orbaalese.
  - name: "Language: Ivinian"
    description: Speaking and understanding Ivinian.
  - name: "Language: Emela"
    description: Speaking and understanding Emela.
  - name: "Language: Besha"
    description: Speaking and understanding Besha.
  - name: "Language: High Azeryani"
    description: Speaking and understanding High Azeryani.
  - name: "Language: Low Azeryani"
    description: Speaking and understanding Low Azeryani.
