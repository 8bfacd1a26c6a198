local maps = osr.import("maps")

osr.test("ring_of_controlling_plants: parts a hedge, closes a path, and commands a treant", function(t)
  t:adventure(maps.thicket)
  local ann = t:character { hp = 90, equipped = "ring_of_controlling_plants" }
  local ring = ann:has("ring")
  t:enter()
  t:send("use_item", { source = ann, item = ring, mode = "weave_growth", targets = { game.cell:edge("south") } })
  t:expect(t:send("move_party", { direction = "south" }), { accepted = false })
  t:send("use_item", { source = ann, item = ring, mode = "part_growth", targets = { game.cell:edge("east") } })
  t:send("move_party", { direction = "east" })
  t:expect(game.cell:edge("west"), { passable = false })
  local treant = t:monster("treant")
  t:round { source = ann, item = ring }
  t:expect(treant, { side = "party" })
end)
