local observe = osr.import("observe")
local orders = osr.import("orders")
local scenes = osr.import("scenes")

osr.test("potion_of_control_dragon: dragons of its kind obey without spells, and then turn", function(t)
  local ann, potion = scenes.bearer(t, { carried = "potion_of_control_dragon" })
  local black = t:monster("black_dragon", { distance = 300 })
  t:monster("white_dragon", { distance = 300 })
  t:dice { potion_of_control_dragon = { 3, 1 } }
  t:round { source = ann, item = potion }
  t:expect({ #observe.allies("dragon"), black.side, black:can("casting") }, { 1, "party", false })
  orders.step_back(t, ann)
  t:expect(black, { side = "monsters" })
end)
