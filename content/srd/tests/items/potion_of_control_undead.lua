local maps = osr.import("maps")
local observe = osr.import("observe")

osr.test("potion_of_control_undead: they obey, and attack when the drinker walks on", function(t)
  t:adventure(maps.thicket)
  local ann = t:character { hp = 200, carried = "potion_of_control_undead" }
  t:monster("skeleton", { count = 3 })
  t:dice { potion_of_control_undead = 3 }
  t:round { source = ann, item = ann:has("potion") }
  t:expect({ game.mode, #observe.allies("skeleton") }, { "exploring", 3 })
  t:send("move_party", { direction = "south" })
  t:expect({ game.mode, #game:find { side = "monsters" } }, { "battle", 3 })
end)
