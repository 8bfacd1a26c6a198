local observe = osr.import("observe")
local orders = osr.import("orders")
local scenes = osr.import("scenes")

osr.test("potion_of_control_giant: 1d4 giants of its kind obey while the drinker concentrates", function(t)
  local ann, potion = scenes.bearer(t, { carried = "potion_of_control_giant" })
  t:monster("hill_giant", { count = 3, distance = 400 })
  t:dice { potion_of_control_giant = { 2, 4 } }
  t:round { source = ann, item = potion }
  t:expect(#observe.allies("hill_giant"), 2)
  orders.step_back(t, ann)
  t:expect(#observe.allies("hill_giant"), 0)
end)
