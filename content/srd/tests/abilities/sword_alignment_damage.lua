local swords = osr.import("swords")

osr.test("sword_alignment_damage: burns by the gap between alignments, each round", function(t)
  local ann, sword = swords.wield(t, { alignment = "chaotic" }, { alignment = "lawful", hp = 90, str = 18, wis = 18 })
  t:expect({ sword.equipped, #t:events("damage_dealt")[1].rolls }, { false, 2 })
  ann:set_hp(79)
  ann:set { alignment = "neutral" }
  t:monster("ogre", { distance = 200 })
  t:round()
  t:dice { damage = { 3, 4 } }
  ann:equip(sword)
  t:round()
  t:expect(ann, { hp = 72 })
end)
