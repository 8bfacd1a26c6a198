local scenes = osr.import("scenes")

osr.test("elven_cloak_and_boots: a harmful wand is an attack", function(t)
  local mab, ogre, wand = scenes.face_rooted_ogre(t, "wand_of_fire_balls", "elven_cloak_and_boots")
  t:expect(mab:is("unnoticed"), true)
  t:round { source = mab, item = wand, target = ogre }
  t:expect(mab:is("unnoticed"), false)
end)

for _, roll in ipairs { 1, 2 } do
  osr.test("elven_cloak_and_boots: a group that comes later has its own roll, of " .. roll, function(t)
    local ann = t:character { hp = 50, equipped = "elven_cloak_and_boots" }
    t:monster("ogre")
    local orc = t:monster("orc")
    t:dice { unnoticed = roll }
    t:round()
    t:expect(orc:sees(ann), roll == 1)
  end)
end

osr.test("elven_cloak_and_boots: goes unnoticed until the wearer attacks", function(t)
  local ann = t:character { hp = 50, equipped = { "sword", "elven_cloak_and_boots" } }
  local ogre = t:monster("ogre", { hp = 60 })
  t:round()
  t:expect_event("attack_rolled", { attacker_id = ogre }, 0)
  t:expect_event("dice_rolled", { expression = "1d6", total = 2 })
  t:expect(ann:check("move_silently"), true)
  t:round { source = ann, target = ogre }
  t:expect_event("attack_rolled", { attacker_id = ogre }, 1)
end)
