local observe = osr.import("observe")

osr.test("ring_of_controlling_humans: charms at -2 to save, until dispelled or taken off", function(t)
  local ann = t:character { hp = 90, equipped = "ring_of_controlling_humans" }
  local ring, first, second = ann:has("ring"), t:monster("veteran_1", { hp = 50 }), t:monster("veteran_1", { hp = 50 })
  t:dice { save = { 1, 1 } }
  t:round { source = ann, item = ring, target = first }
  t:round { source = ann, item = ring, target = second }
  t:expect_event("saving_throw_rolled", { modifier = -2 }, 2)
  t:expect({ game.mode, #observe.allies("monster") }, { "exploring", 2 })
  ann:cast("dispel_magic", { targets = { first } })
  t:expect(#observe.allies("monster"), 1)
  t:send("unequip_item", { source = ann, item = ring })
  t:expect(#observe.allies("monster"), 0)
end)

osr.test("ring_of_controlling_humans: its charms end when the ring is lost", function(t)
  local ann = t:character { hp = 50, equipped = "ring_of_controlling_humans" }
  local bandit = t:monster("bandit", { count = 2, hp = 30, distance = 60 })
  t:dice { save = 1 }
  t:round { source = ann, item = ann:has("ring"), target = bandit }
  t:expect(bandit, { side = "party" })
  assert(ann:has("ring")):destroy()
  t:round()
  t:expect(bandit, { side = "monsters" })
end)
