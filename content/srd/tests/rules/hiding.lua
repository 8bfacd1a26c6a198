local grounds = osr.import("grounds")

---A halfling and a guard, on ground of one kind.
---@param t Test
---@param terrain table
---@return Creature, Creature
local function on(t, terrain)
  local pip, guard = grounds.enter(t, grounds.crossing(terrain, 2), { class = "halfling", level = 1 }, { hp = 90 })
  grounds.step(t)
  return pip, guard
end

for _, case in ipairs {
  { line = "halfling_hide_dungeon", ground = { tags = "earth" }, best = 2, sides = 6 },
  { line = "halfling_hide_woods", ground = { tags = { "vegetation", "open_sky" } }, best = 90, sides = 100 },
} do
  for roll = case.best, case.best + 1 do
    osr.test(case.line .. ": keeping still, on a roll of " .. roll .. " in " .. case.sides, function(t)
      local pip = on(t, case.ground)
      t:dice { skill = roll }
      t:send("keep_still", { source = pip })
      t:expect({ t:shows("keeping"), #pip.effects }, { true, 2 }) -- alike, whatever the roll
      t:expect(t:send("keep_still", { source = pip }), { accepted = false })
      t:expect(t:monster("ogre", { distance = 30 }):sees(pip), roll > case.best)
    end)
  end
end

osr.test("halfling_hide_dungeon: foes go for someone else, until the halfling strikes", function(t)
  local pip, guard = on(t, { tags = "earth" })
  local ogre = t:monster("ogre", { hp = 90, distance = 30 })
  t:dice { skill = 1 }
  t:round { source = pip, action = "keep_still" }
  for _ = 1, 6 do t:round() end
  t:expect_event("attack_rolled", { defender_id = guard })
  t:expect_event("attack_rolled", { defender_id = pip }, 0)
  t:round { source = pip, target = ogre }
  t:expect(ogre:sees(pip), true)
  t:expect(t:round { source = pip, action = "keep_still" }, { reason = "Nobody can hide in a melee." })
end)

osr.test("halfling_hide_dungeon: a step ends it, and nobody else has the knack", function(t)
  local pip, guard = on(t, { tags = "earth" })
  t:expect(t:send("keep_still", { source = guard }), { accepted = false })
  t:dice { skill = 1 }
  t:send("keep_still", { source = pip })
  grounds.step(t)
  t:expect(t:monster("ogre"):sees(pip), true)
end)

osr.test("halfling_hide_woods: bare ground under the sky gives nowhere to hide", function(t)
  local pip = on(t, { tags = "open_sky" })
  t:expect(t:send("keep_still", { source = pip }), { reason = "There is no cover here, and no shadow." })
end)

for command, fields in pairs { search = { kind = "secret_doors" }, travel_to_town = {} } do
  osr.test("halfling_hide_dungeon: " .. command .. " is not keeping still", function(t)
    local pip = grounds.enter(t, grounds.crossing { tags = "earth" }, { class = "halfling", level = 1 })
    pip:attach { light = 30 }
    t:dice { skill = 1 }
    t:send("keep_still", { source = pip })
    t:send(command, { source = fields.kind and pip, kind = fields.kind })
    t:expect({ pip:is("keeping_still"), pip:can("being_seen") }, { false, true })
  end)
end

osr.test("halfling_hide_woods: in a forest hex, until the party moves on", function(t)
  t:adventure {
    region = { map = "f f", terrain = { f = "forest" } },
    towns = { holt = { hex = "0101" } },
  }
  local pip = t:character { class = "halfling" }
  t:send("go_outside")
  t:dice { skill = 90 }
  t:send("keep_still", { source = pip })
  t:expect(pip:can("being_seen"), false)
  t:send("enter_town", { town = "holt" })
  t:expect(pip:can("being_seen"), true)
end)
