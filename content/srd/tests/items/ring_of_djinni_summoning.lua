local observe = osr.import("observe")
local scenes = osr.import("scenes")

osr.test("ring_of_djinni_summoning: a djinni serves for a day, once a day, whoever has the ring", function(t)
  local ann = scenes.explorer(t, { class = "fighter", equipped = "ring_of_djinni_summoning" })
  local ring = { source = ann, item = ann:has("ring") }
  t:send("use_item", ring)
  t:expect(t:send("use_item", ring), { accepted = false })
  t:send("unequip_item", ring)
  local djinni, ogre = observe.allies("djinni_lesser")[1], t:monster("ogre", { hp = 1 })
  t:dice { attack = 19 }
  t:round { source = djinni, action = "attack", target = ogre, move = "close" }
  t:expect(ogre, { alive = false })
  t:send("travel_to_town")
  game:pass_time("1 day")
  t:expect(#observe.allies("monster"), 0)
end)
