local maps = osr.import("maps")
local orders = osr.import("orders")
local scenes = osr.import("scenes")

osr.test("potion_of_control_plant: plant monsters obey, and growth holds other foes", function(t)
  t:adventure(maps.thicket)
  local ann, potion = scenes.bearer(t, { carried = "potion_of_control_plant" })
  local treant, zombie = t:monster("treant", { distance = 40 }), t:monster("zombie", { distance = 60, hp = 90 })
  t:round { source = ann, item = potion }
  t:expect({ treant.side, zombie:can("moving") }, { "party", false })
  orders.step_back(t, ann)
  t:expect({ treant.side, zombie:can("moving") }, { "monsters", true })
end)
