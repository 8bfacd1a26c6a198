local observe = osr.import("observe")
local swords = osr.import("swords")

osr.test("sword_power_see_invisible_objects: shows an unseen thing, and no secret door", function(t)
  local ann, use = swords.empowered(t, "see_invisible_objects")
  local ring = ann:receive("ring_of_protection")
  ring:attach { kind = "invisible" }
  t:send("drop_items", { source = ann, item = ring })
  use()
  t:expect_event("revealed", { kind = "invisible" }, 1)
  t:expect(game.cell:edge("south"), { found = false })
end)

osr.test("sword_power_see_invisible_objects: shows a cache in view", function(t)
  local _, use = swords.empowered(t, "see_invisible_objects")
  game.cell:hide("p")
  use()
  observe.expect_revealed(t, "Something is hidden here.")
end)
