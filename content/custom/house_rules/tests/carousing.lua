---@param t Test
---@param gp integer
---@return Creature
local function reveller(t, gp)
  t:rules { carousing = true }
  return t:character { class = "thief", gp = gp, carried = "rope" }
end

---@param t Test
---@param row integer
---@return Creature
local function after_mishap(t, row)
  local bo = reveller(t, 300)
  t:dice { carouse = 1, save = 1, mishaps = row }
  t:send("carouse", { source = bo })
  return bo
end

osr.test("carousing turns 1d6 x 100 gp into XP, and takes a day", function(t)
  local bo = reveller(t, 350)
  t:dice { carouse = 2, save = 20 }
  t:send("carouse", { source = bo })
  t:expect(bo, { gp = 150, xp = 200 })
  t:expect(game, { day = 1 })
  t:expect_event("caroused", { who = bo, gp = 200 })
  t:expect_event("narrated", {}, 0)
end)

osr.test("a thin purse is emptied", function(t)
  local bo = reveller(t, 130)
  t:dice { carouse = 6, save = 20 }
  t:send("carouse", { source = bo })
  t:expect(bo, { gp = 0, xp = 130 })
end)

osr.test("each character can carouse once a visit, and only in town", function(t)
  local bo = reveller(t, 2000)
  local ann = t:character { gp = 100 }
  t:dice { save = { 20, 20, 20 } }
  t:send("carouse", { source = bo })
  t:expect(t:send("carouse", { source = bo }), { code = "rule.used_up" })
  t:send("carouse", { source = ann })
  t:enter()
  t:expect(t:send("carouse", { source = bo }), { code = "session.command.wrong_mode" })
  t:send("travel_to_town")
  t:send("carouse", { source = bo })
end)

osr.test("it is refused under 100 gp", function(t)
  t:expect(t:send("carouse", { source = reveller(t, 99) }), { code = "rule.requires" })
end)

osr.test("it is not offered until the rule is switched on", function(t)
  t:character { gp = 500 }
  t:expect(t:offers("carouse"), false)
end)

osr.test("mishap 1 is a fine of 50 gp", function(t)
  t:expect(after_mishap(t, 1), { gp = 150 })
end)

osr.test("mishap 2 is -1 to attack for a day", function(t)
  local bo = after_mishap(t, 2)
  local ogre = t:monster("ogre", { hp = 30 })
  bo:attack(ogre)
  t:send("advance_time", { n = 1, unit = "day" })
  bo:attack(ogre)
  t:expect(t:events("attack_rolled", { attacker_id = bo }), { { modifier = -1 }, { modifier = 0 } })
end)

osr.test("mishap 3 loses an item", function(t)
  t:expect(after_mishap(t, 3), { items = {} })
end)

osr.test("mishap 4 is nothing", function(t)
  t:expect(after_mishap(t, 4), { gp = 200, items = { "rope" }, effects = {} })
end)
