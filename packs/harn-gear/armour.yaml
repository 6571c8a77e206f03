# A piece's weight and price are its size times its material's rate (HB-08).
folder: Armour and clothing
type: harnArmour
system: { certainty: confirmed }
documents:
  - name: Cloth Cap
    img: systems/triskele/assets/icons/helmet.svg
    system: { material: cloth, weight: 0.4, price: 8, covers: [skull] }
  - name: Cloth Cowl
    img: systems/triskele/assets/icons/helmet.svg
    system: { material: cloth, weight: 0.8, price: 16, covers: [skull, neck] }
  - name: Cloth Vest
    system: { material: cloth, weight: 2.8, price: 56, covers: [shoulder, thorax, abdomen] }
  - name: Cloth Tunic
    system: { material: cloth, weight: 4.4, price: 88, covers: [shoulder, thorax, abdomen, upperArm, hip, groin] }
  - name: Cloth Robe
    system:
      {
        material: cloth,
        weight: 6.6,
        price: 132,
        covers: [shoulder, thorax, abdomen, upperArm, hip, groin, elbow, forearm, thigh],
        certainty: house,
      }
  - name: Cloth Leggings
    system: { material: cloth, weight: 4.4, price: 88, covers: [hip, groin, thigh, knee, calf, foot] }
  - name: Quilt Cap
    img: systems/triskele/assets/icons/helmet.svg
    system: { material: quilt, weight: 1.2, price: 16, covers: [skull] }
  - name: Quilt Cowl
    img: systems/triskele/assets/icons/helmet.svg
    system: { material: quilt, weight: 2.4, price: 32, covers: [skull, neck] }
  - name: Quilt Vest
    system: { material: quilt, weight: 8.4, price: 112, covers: [shoulder, thorax, abdomen] }
  - name: Quilt Tunic
    system: { material: quilt, weight: 13.2, price: 176, covers: [shoulder, thorax, abdomen, upperArm, hip, groin] }
  - name: Quilt Gambeson
    system:
      {
        material: quilt,
        weight: 19.8,
        price: 264,
        covers: [shoulder, thorax, abdomen, upperArm, hip, groin, elbow, forearm, thigh],
      }
  - name: Quilt Leggings
    system: { material: quilt, weight: 13.2, price: 176, covers: [hip, groin, thigh, knee, calf, foot] }
  - name: Leather Cap
    img: systems/triskele/assets/icons/helmet.svg
    system: { material: leather, weight: 0.8, price: 16, covers: [skull] }
  - name: Leather Cowl
    img: systems/triskele/assets/icons/helmet.svg
    system: { material: leather, weight: 1.6, price: 32, covers: [skull, neck] }
  - name: Leather Vest
    system: { material: leather, weight: 5.6, price: 112, covers: [shoulder, thorax, abdomen] }
  - name: Leather Tunic
    system: { material: leather, weight: 8.8, price: 176, covers: [shoulder, thorax, abdomen, upperArm, hip, groin] }
  - name: Leather Leggings
    system: { material: leather, weight: 8.8, price: 176, covers: [hip, groin, thigh, knee, calf, foot] }
  - name: Leather Gauntlets
    system: { material: leather, weight: 0.8, price: 16, covers: [hand] }
  - name: Leather Calf Boots
    system: { material: leather, weight: 3.2, price: 64, covers: [calf, foot] }
  - name: Leather Shoes
    system: { material: leather, weight: 1.2, price: 24, covers: [foot] }
  - name: Kurbul Halfhelm
    img: systems/triskele/assets/icons/helmet.svg
    system: { material: kurbul, weight: 1, price: 20, covers: [skull] }
  - name: Kurbul Vest
    system: { material: kurbul, weight: 7, price: 140, covers: [shoulder, thorax, abdomen] }
  - name: Kurbul Greaves
    system: { material: kurbul, weight: 2.5, price: 50, covers: [calf] }
  - name: Ring Halfhelm
    img: systems/triskele/assets/icons/helmet.svg
    system: { material: ring, weight: 1.6, price: 28, covers: [skull] }
  - name: Ring Vest
    system: { material: ring, weight: 11.2, price: 196, covers: [shoulder, thorax, abdomen] }
  - name: Ring Byrnie
    system: { material: ring, weight: 17.6, price: 308, covers: [shoulder, thorax, abdomen, upperArm, hip, groin] }
  - name: Ring Hauberk
    system:
      {
        material: ring,
        weight: 26.4,
        price: 462,
        covers: [shoulder, thorax, abdomen, upperArm, hip, groin, elbow, forearm, thigh],
      }
  - name: Ring Leggings
    system: { material: ring, weight: 17.6, price: 308, covers: [hip, groin, thigh, knee, calf, foot] }
  - name: Ring Gauntlets
    system: { material: ring, weight: 1.6, price: 28, covers: [hand] }
  - name: Mail Cowl
    img: systems/triskele/assets/icons/helmet.svg
    system: { material: mail, weight: 4, price: 120, covers: [skull, neck] }
  - name: Mail Byrnie
    system: { material: mail, weight: 22, price: 660, covers: [shoulder, thorax, abdomen, upperArm, hip, groin] }
  - name: Mail Hauberk
    system:
      {
        material: mail,
        weight: 33,
        price: 990,
        covers: [shoulder, thorax, abdomen, upperArm, hip, groin, elbow, forearm, thigh],
      }
  - name: Mail Leggings
    system: { material: mail, weight: 22, price: 660, covers: [hip, groin, thigh, knee, calf, foot] }
  - name: Mail Gauntlets
    system: { material: mail, weight: 2, price: 60, covers: [hand] }
  - name: Scale Vest
    system: { material: scale, weight: 19.6, price: 280, covers: [shoulder, thorax, abdomen] }
  - name: Scale Byrnie
    system: { material: scale, weight: 30.8, price: 440, covers: [shoulder, thorax, abdomen, upperArm, hip, groin] }
  - name: Scale Hauberk
    system:
      {
        material: scale,
        weight: 46.2,
        price: 660,
        covers: [shoulder, thorax, abdomen, upperArm, hip, groin, elbow, forearm, thigh],
      }
  - name: Plate Halfhelm
    img: systems/triskele/assets/icons/helmet.svg
    system: { material: plate, weight: 3.2, price: 100, covers: [skull] }
  - name: Plate Great Helm
    img: systems/triskele/assets/icons/helmet.svg
    system: { material: plate, weight: 8.8, price: 275, covers: [skull, face, neck] }
  - name: Plate Greaves
    system: { material: plate, weight: 8, price: 250, covers: [calf] }
