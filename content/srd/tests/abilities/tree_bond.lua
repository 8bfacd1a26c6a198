local crypt = osr.import("crypt")
local grounds = osr.import("grounds")

osr.test("tree_bond: once hurt she vanishes into her tree", function(t)
  t:character()
  t:monster("dryad", { hp = 9 }):damage(1)
  t:round()
  t:expect_event("monster_defeated", { outcome = "routed" })
end)

osr.test("tree_bond: she dies with her tree", function(t)
  local ann = t:character { carried = "battle_axe" }
  crypt.steel(ann)
  local dryad = t:monster("dryad")
  t:dice { axe_to_hand = { 8, 8, 2 } }
  for _ = 1, 3 do t:round { source = ann, action = "hew_tree", target = dryad } end
  t:expect_event("monster_defeated", { outcome = "slain" })
end)

osr.test("tree_bond: she dies beyond 240' from it", function(t)
  grounds.enter(t, grounds.crossing({ tags = "earth" }, 25))
  local dryad = t:monster("dryad")
  dryad:join("party")
  game:end_encounter()
  for _ = 1, 24 do grounds.step(t) end
  t:expect(dryad.alive, true)
  grounds.step(t)
  t:expect_event("death", { target_id = dryad })
end)
