local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("ring_of_telekinesis: fetches an item, and holds up to 2,000 coins with no time limit", function(t)
  local mage = grounds.enter(t, maps.open_road, { level = 1, equipped = "ring_of_telekinesis" })
  local ring, there = mage:has("ring_of_telekinesis"), assert(game.cell:step("east"))
  there:drop("sword")
  t:send("use_item", { source = mage, item = ring, targets = { there } })
  t:expect(mage:has("sword"), { id = "sword" })
  local ogre, orc = t:monster("ogre", { distance = 100 }), t:monster("orc", { distance = 100 })
  t:round { source = mage, item = ring, target = ogre }
  t:expect(ogre:is("telekinesis"), false)
  t:dice { save = 1 }
  t:round { source = mage, item = ring, target = orc }
  t:expect(orc:effect("telekinesis"), { remaining = false })
end)
