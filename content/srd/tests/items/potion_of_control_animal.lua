local observe = osr.import("observe")
local orders = osr.import("orders")
local scenes = osr.import("scenes")

osr.test("potion_of_control_animal: 3d6 Hit Dice of animals obey, and then leave", function(t)
  local ann, potion = scenes.bearer(t, { carried = "potion_of_control_animal" })
  t:monster("normal_wolf", { count = 3 })
  t:dice { potion_of_control_animal = 5 }
  t:round { source = ann, item = potion }
  t:expect(#observe.allies("normal_wolf"), 2)
  orders.step_back(t, ann)
  t:expect(#game:find { only = "normal_wolf" }, 1)
  t:round { source = ann, action = "command" }
  t:expect(#observe.allies("normal_wolf"), 1)
end)
