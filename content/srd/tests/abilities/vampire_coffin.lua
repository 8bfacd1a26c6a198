local crypt = osr.import("crypt")
local grounds = osr.import("grounds")
local vampires = osr.import("vampires")

---Beats a vampire, and returns it as it lies in wait.
---@param t Test
local function beat(t)
  local it = vampires.meet(t)
  t:send("engage_battle")
  it:damage(50, { type = "magic" })
  t:expect(game.mode, "exploring")
  t:expect_event("monster_defeated", { outcome = "routed" })
  return game.away[1]
end

osr.test("vampire_coffin: it flees to its coffin, and is whole after a day", function(t)
  vampires.enter(t, crypt.level { tags = "coffin" })
  local it = beat(t)
  t:expect({ it.hp, it.able, game.areas[1].waiting[1] }, { 1, false, it })
  game:pass_time("1 day")
  t:expect(it, { hp = 40, able = true })
end)

osr.test("vampire_coffin: a stake ends it as it lies there", function(t)
  local ann = vampires.enter(t, crypt.level { tags = "coffin" }, "stakes_and_mallet")
  local it = beat(t)
  t:dice { surprise = { 6, 6 }, reaction = 9 }
  grounds.step(t)
  grounds.step(t)
  t:send("take_action", { source = ann, action = "drive_stake", target = it })
  t:expect_event("combat.death.permanent", { target_id = it })
end)

osr.test("vampire_coffin: with its coffin blessed it wastes away", function(t)
  vampires.enter(t, crypt.level { tags = "coffin" })
  local it = beat(t)
  game:pass_time("1 day")
  game.areas[1]:attach { kind = "blessed" }
  t:dice { coffin_bound = { 12, 12, 12, 12 } }
  game:pass_time("1 day")
  t:expect(it.hp, 28)
  game:pass_time("3 days")
  t:expect(#game.away, 0)
end)

osr.test("vampire_coffin: with none marked, it is back at its haunt in a day", function(t)
  vampires.enter(t, crypt.level())
  local it = beat(t)
  t:expect(#game.cell.waiting, 0)
  game:pass_time("1 day")
  t:expect({ game.cell.waiting[1], it.hp }, { it, 40 })
end)

osr.test("vampire_coffin: sunlight destroys it", function(t)
  vampires.enter(t, crypt.level({}, { tags = "open_sky" }))
  local it = vampires.meet(t)
  crypt.muzzle(it)
  t:dice { save = 1 }
  t:round()
  t:expect_event("combat.death.permanent", { target_id = it })
end)

osr.test("vampire_coffin: a turn under water destroys it", function(t)
  vampires.enter(t, crypt.level({}, { tags = "deep_water" }))
  local it = vampires.meet(t)
  crypt.muzzle(it)
  for _ = 1, 60 do t:round() end
  t:expect_event("combat.death.permanent", { target_id = it })
end)

for days, alive in pairs { [2] = true, [28] = false } do
  osr.test("vampire_coffin: one that is first met " .. days .. " days after its coffin was blessed has wasted", function(t)
    vampires.enter(t, crypt.level { tags = "coffin", encounter = { monster = "vampire_7", stance = "indifferent" } })
    game.areas[1]:attach { kind = "blessed" }
    game:pass_time(days .. " days")
    if alive then t:dice { vampire_coffin = { 5, 7 } } end
    t:dice { hit_points = 40 }
    game:move("1")
    if alive then return t:expect(game:find { only = "vampire_coffin" }, { { hp = 28, max_hp = 28 } }) end
    t:expect_event("combat.death.permanent")
    t:expect(game.mode, "exploring")
  end)
end

osr.test("vampire_coffin: one that travels with the party wastes for want of a coffin", function(t)
  vampires.enter(t, crypt.level())
  local it = game:spawn { monster = "vampire_7", side = "party", hp = 40 }[1]
  t:dice { vampire_coffin = 9 }
  game:pass_time("1 day")
  t:expect(it, { hp = 31, max_hp = 31 })
end)
