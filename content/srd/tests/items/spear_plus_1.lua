local grounds = osr.import("grounds")
local scenes = osr.import("scenes")

osr.test("spear_plus_1: is left on the floor by a thrower who runs away", function(t)
  local ann = grounds.enter(t, grounds.crossing({ tags = "earth" }), { class = "fighter", equipped = "spear_plus_1" })
  t:round { source = ann, target = scenes.butt(t, 40) }
  t:round { source = ann, action = "move", move = "retreat" }
  t:expect({ game.mode, #ann.items }, { "exploring", 0 })
  t:send("take_treasure", { feature = "pile" })
  t:expect(ann.items, { "spear_plus_1" })
end)
