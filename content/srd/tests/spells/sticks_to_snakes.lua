local observe = osr.import("observe")
local scenes = osr.import("scenes")

osr.test("sticks_to_snakes: venomous snakes take orders, and go on death or after 6 turns", function(t)
  local mab = scenes.explorer(t, { class = "cleric", spells = "sticks_to_snakes" })
  t:dice { sticks_to_snakes = { 1, 2 } }
  t:send("cast_spell", { source = mab, spell = "sticks_to_snakes" })
  local snakes = observe.allies("monster")
  t:expect(snakes, { { hd = 1, ac = 6 }, { hd = 1 } })
  snakes[2]:kill()
  t:expect_event("creature_vanished", { target_id = snakes[2] })
  local ogre = t:monster("ogre", { hp = 30 })
  t:dice { attack = 20, save = 1 }
  t:round { source = snakes[1], action = "attack", target = ogre, move = "close" }
  t:expect(ogre, { alive = false })
  game:pass_time("6 turns")
  t:expect(#observe.allies("monster"), 0)
end)
