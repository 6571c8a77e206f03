type: gurpsCharacter
system: { creating: false }
documents:
  - name: Lieutenant Hester Crane
    icon: bust-amazon
    description: An officer of marines who plans the mission and leads it from the front. A fictional sample character.
    system:
      money: 120
      profile: { gender: Female, male: "no", age: "31", height: 5 ft 8 in, build: 145 lb }
      bought: { st: 1, dx: 2, iq: 2, ht: 1 }
    items:
      - gurpsTrait/combat-reflexes
      - { from: gurpsTrait/military-rank, system: { levels: 3 } }
      - gurpsTrait/charisma
      - gurpsTrait/fit
      - {
          from: gurpsTrait/duty,
          name: Duty (The Marines),
          system:
            {
              asks: "",
              modifiers:
                [
                  { name: On 6 or less, cost: "-2", set: How often, "on": false },
                  { name: On 9 or less, cost: "-5", set: How often, "on": false },
                  { name: On 12 or less, cost: "-10", set: How often },
                  { name: On 15 or less, cost: "-15", set: How often, "on": false },
                  { name: Extremely Hazardous, cost: "-5", "on": false },
                  { name: Involuntary, cost: "-5", "on": false },
                  { name: Nonhazardous, cost: "+5", "on": false },
                ],
            },
        }
      - { from: gurpsTrait/code-of-honor, name: Code of Honor (Soldier's), system: { asks: "" } }
      - { from: gurpsTrait/sense-of-duty, name: Sense of Duty (Her company), system: { asks: "" } }
      - gurpsTrait/overconfidence
      - { from: gurpsTrait/quirk, name: Quirk (Writes every plan down), system: { asks: "" } }
      - { from: gurpsTrait/quirk, name: Quirk (Dislikes horses), system: { asks: "" } }
      - { from: gurpsTrait/quirk, name: Quirk (Never drinks before dusk), system: { asks: "" } }
      - { from: gurpsSkill/shortsword, system: { points: 8 } }
      - { from: gurpsSkill/guns, system: { specialization: Pistol, points: 4 } }
      - { from: gurpsSkill/guns, system: { specialization: Musket } }
      - { from: gurpsSkill/brawling, system: { points: 2 } }
      - { from: gurpsSkill/tactics, system: { points: 8 } }
      - { from: gurpsSkill/leadership, system: { points: 4 } }
      - { from: gurpsSkill/strategy, system: { specialization: Naval, points: 2 } }
      - { from: gurpsSkill/soldier, system: { points: 2 } }
      - gurpsSkill/seamanship
      - { from: gurpsSkill/navigation, system: { specialization: Sea, points: 2 } }
      - gurpsSkill/swimming
      - gurpsSkill/first-aid
      - { from: gurpsSkill/intimidation, system: { points: 2 } }
      - { from: gurpsSkill/savoir-faire, system: { specialization: Military } }
      - { from: gurpsSkill/observation, system: { points: 2 } }
      - { from: gurpsSkill/stealth, system: { points: 2 } }
      - gurpsGear/cutlass
      - gurpsGear/flintlock-pistol
      - gurpsGear/leather-jacket
      - gurpsGear/boots
      - gurpsGear/ordinary-clothes
      - gurpsGear/pouch
      - { from: gurpsGear/paper-cartridge, system: { container: "@pouch" } }
      - { from: gurpsGear/compass, system: { container: "@pouch" } }
      - gurpsGear/first-aid-kit
  - name: Lucien Marchetti
    icon: bust-queue
    description: A fencing master and duellist, too quick with his tongue. A fictional sample character.
    system:
      money: 400
      profile: { gender: Male, male: "yes", age: "27", height: 5 ft 10 in, build: 150 lb }
      bought: { st: 1, dx: 4, ht: 2 }
    items:
      - gurpsTrait/combat-reflexes
      - gurpsTrait/extra-attack
      - gurpsTrait/appearance
      - gurpsTrait/comfortable
      - { from: gurpsTrait/code-of-honor, name: Code of Honor (Gentleman's), system: { asks: "" } }
      - gurpsTrait/overconfidence
      - gurpsTrait/compulsive-gambling
      - gurpsTrait/impulsiveness
      - {
          from: gurpsTrait/secret,
          name: Secret (Killed a magistrate in a duel),
          system:
            {
              asks: "",
              modifiers:
                [
                  { name: Embarrassment, cost: "-5", set: If exposed, "on": false },
                  { name: Rejection, cost: "-10", set: If exposed, "on": false },
                  { name: Prison, cost: "-20", set: If exposed },
                  { name: Death, cost: "-30", set: If exposed, "on": false },
                ],
            },
        }
      - { from: gurpsTrait/quirk, name: Quirk (Vain of his moustache), system: { asks: "" } }
      - { from: gurpsTrait/quirk, name: Quirk (Hums while he fences), system: { asks: "" } }
      - { from: gurpsSkill/smallsword, system: { points: 16 } }
      - { from: gurpsSkill/guns, system: { specialization: Pistol, points: 2 } }
      - { from: gurpsSkill/fast-draw, system: { specialization: Sword } }
      - { from: gurpsSkill/acrobatics, system: { points: 4 } }
      - gurpsSkill/climbing
      - { from: gurpsSkill/stealth, system: { points: 2 } }
      - { from: gurpsSkill/riding, system: { specialization: Equines } }
      - gurpsSkill/dancing
      - gurpsSkill/carousing
      - { from: gurpsSkill/gambling, system: { points: 2 } }
      - { from: gurpsSkill/savoir-faire, system: { specialization: High Society, points: 2 } }
      - { from: gurpsSkill/fast-talk, system: { points: 2 } }
      - { from: gurpsSkill/sex-appeal, system: { points: 2 } }
      - { from: gurpsGear/smallsword, system: { signature: true } }
      - gurpsGear/duelling-pistol
      - gurpsGear/dagger
      - gurpsGear/cloth-armor
      - gurpsGear/boots
      - gurpsGear/ordinary-clothes
      - gurpsGear/pouch
      - { from: gurpsGear/paper-cartridge, system: { quantity: 10, container: "@pouch" } }
  - name: Doctor Ottoline Vane
    icon: bust-bun
    description: A natural philosopher who came to ritual magic through the study of ur-ice. A fictional sample character.
    system:
      money: 240
      profile: { gender: Female, male: "no", age: "44", height: 5 ft 4 in, build: 125 lb }
      bought: { st: -1, iq: 4 }
    items:
      - { from: gurpsTrait/magery-ritual-path, system: { levels: 3 } }
      - gurpsTrait/status
      - { from: gurpsTrait/language, name: Language (Latin), system: { asks: "" } }
      - gurpsTrait/curious
      - gurpsTrait/absent-mindedness
      - gurpsTrait/bad-sight
      - gurpsTrait/pacifism-reluctant-killer
      - { from: gurpsTrait/quirk, name: Quirk (Labels everything), system: { asks: "" } }
      - { from: gurpsTrait/quirk, name: Quirk (Corrects quotations), system: { asks: "" } }
      - { from: gurpsTrait/quirk, name: Quirk (Keeps a weather diary), system: { asks: "" } }
      - { from: gurpsSkill/thaumatology, system: { points: 16 } }
      - { from: gurpsSkill/path-of-body, system: { points: 12 } }
      - { from: gurpsSkill/path-of-energy, system: { points: 12 } }
      - { from: gurpsSkill/path-of-magic, system: { points: 8 } }
      - { from: gurpsSkill/path-of-mind, system: { points: 8 } }
      - { from: gurpsSkill/path-of-matter, system: { points: 4 } }
      - { from: gurpsSkill/path-of-chance, system: { points: 2 } }
      - gurpsSkill/occultism
      - gurpsSkill/research
      - { from: gurpsSkill/physician, system: { points: 2 } }
      - { from: gurpsSkill/innate-attack, system: { specialization: Projectile } }
      - gurpsSkill/diplomacy
      - { from: gurpsSkill/staff, system: { points: 4 } }
      - { from: gurpsSkill/guns, system: { specialization: Pistol, points: 2 } }
      - gurpsRitual/knit-flesh
      - gurpsRitual/leaden-eyelids
      - gurpsRitual/gout-of-flame
      - gurpsRitual/strength-of-the-ox
      - gurpsRitual/seek-ur-ice
      - gurpsRitual/lucky-sixpence
      - gurpsGear/quarterstaff
      - gurpsGear/travelling-pistol
      - gurpsGear/ordinary-clothes
      - gurpsGear/backpack
      - { from: gurpsGear/ritual-kit, system: { container: "@backpack" } }
      - { from: gurpsGear/ur-ice, system: { container: "@backpack" } }
      - { from: gurpsGear/paper-cartridge, system: { quantity: 5, container: "@backpack" } }
  - name: Silas Thorne
    icon: bust-trapper
    description: "A frontier scout whom the mana has Twisted: he sees in the dark, and hides his eyes behind smoked glass. A fictional sample character."
    system:
      money: 90
      profile: { gender: Male, male: "yes", age: "35", height: 6 ft, build: 165 lb }
      bought: { st: 1, dx: 3, iq: 1, ht: 2, per: 2 }
      twist: 12
    items:
      - { from: gurpsTrait/night-vision, system: { levels: 7, twist: true } }
      - {
          from: gurpsTrait/secret,
          name: Secret (Twisted),
          system:
            {
              twist: true,
              asks: "",
              modifiers:
                [
                  { name: Embarrassment, cost: "-5", set: If exposed, "on": false },
                  { name: Rejection, cost: "-10", set: If exposed },
                  { name: Prison, cost: "-20", set: If exposed, "on": false },
                  { name: Death, cost: "-30", set: If exposed, "on": false },
                ],
            },
        }
      - {
          from: gurpsTrait/unnatural-features,
          name: Unnatural Features (Amber eyes),
          system: { levels: 2, twist: true, asks: "" },
        }
      - gurpsTrait/absolute-direction
      - gurpsTrait/high-pain-threshold
      - { from: gurpsTrait/sense-of-duty, name: Sense of Duty (Companions), system: { asks: "" } }
      - gurpsTrait/bad-temper
      - gurpsTrait/stubbornness
      - { from: gurpsTrait/quirk, name: Quirk (Sleeps out of doors), system: { asks: "" } }
      - { from: gurpsTrait/quirk, name: Quirk (Whittles), system: { asks: "" } }
      - { from: gurpsSkill/guns, system: { specialization: Rifle, points: 8 } }
      - { from: gurpsSkill/axe-mace, system: { points: 4 } }
      - { from: gurpsSkill/thrown-weapon, system: { specialization: Axe/Mace } }
      - gurpsSkill/knife
      - gurpsSkill/brawling
      - { from: gurpsSkill/stealth, system: { points: 8 } }
      - { from: gurpsSkill/tracking, system: { points: 4 } }
      - { from: gurpsSkill/survival, system: { specialization: Woodlands, points: 2 } }
      - { from: gurpsSkill/observation, system: { points: 4 } }
      - gurpsSkill/camouflage
      - { from: gurpsSkill/traps, system: { points: 2 } }
      - gurpsSkill/climbing
      - gurpsSkill/swimming
      - { from: gurpsSkill/lockpicking, system: { points: 2 } }
      - gurpsSkill/naturalist
      - gurpsSkill/first-aid
      - gurpsGear/kentucky-rifle
      - gurpsGear/hatchet
      - gurpsGear/large-knife
      - gurpsGear/leather-jacket
      - gurpsGear/boots
      - gurpsGear/ordinary-clothes
      - gurpsGear/pouch
      - { from: gurpsGear/paper-cartridge, system: { container: "@pouch" } }
      - { from: gurpsGear/lockpicks, system: { container: "@pouch" } }
      - gurpsGear/backpack
      - { from: gurpsGear/blanket, system: { container: "@backpack" } }
      - { from: gurpsGear/rations, system: { container: "@backpack" } }
      - { from: gurpsGear/rope, system: { container: "@backpack" } }
      - { from: gurpsGear/canteen, system: { container: "@backpack" } }
