---@param t Test
---@return Creature
local function torchbearer(t)
  t:rules { encounter_die = true }
  local ann = t:character { hp = 30, carried = { "torch", "tinder_box" } }
  t:enter()
  t:dice { skill = 1 }
  t:send("light_source", { source = ann, item = "torch" })
  return ann
end

---Spends a turn for each face of the die.
---@param t Test
---@param faces integer[]
local function explore(t, faces)
  for _, face in ipairs(faces) do
    t:dice { encounter_die = face }
    game:pass_time("1 turn")
  end
end

osr.test("on 5 and 6 nothing happens: no wandering check, no fatigue, and the torch burns on", function(t)
  local ann = torchbearer(t)
  explore(t, { 5, 6, 5, 6, 5, 6, 5, 6 })
  t:expect(game, { lit = true, mode = "exploring" })
  t:expect(ann:is("fatigue"), false)
  t:expect_event("wandering_check", {}, 0)
end)

osr.test("a 1 is an encounter", function(t)
  torchbearer(t)
  explore(t, { 1 })
  t:expect_event("encounter_started", {}, 1)
end)

osr.test("a 2 names the monster that the next 1 brings", function(t)
  torchbearer(t)
  explore(t, { 2, 5, 1 })
  t:expect_event("encounter_started", { monster_name_plural = t:events("omen")[1].monster })
end)

osr.test("after a 3, a party that goes on fights at -1 until it rests", function(t)
  local ann = torchbearer(t)
  explore(t, { 3 })
  t:expect(ann:is("fatigue"), false)
  explore(t, { 5 })
  local ogre = t:monster("ogre", { hp = 30 })
  t:dice { attack = 19, damage = 2 }
  ann:attack(ogre)
  t:expect_event("attack_rolled", { modifier = -1 })
  t:expect(ogre, { hp = 29 })
  ogre:kill()
  t:dice { encounter_die = 5 }
  t:send("rest", { kind = "turn" })
  t:expect(ann:is("fatigue"), false)
end)

osr.test("after a 3, a turn's rest avoids the penalty", function(t)
  local ann = torchbearer(t)
  explore(t, { 3 })
  t:dice { encounter_die = 5 }
  t:send("rest", { kind = "turn" })
  explore(t, { 5 })
  t:expect(ann:is("fatigue"), false)
end)

osr.test("a 4 puts out torches, and not lanterns", function(t)
  local ann = torchbearer(t)
  ann:gain { item = { "lantern", "oil_flask" } }
  t:send("light_source", { source = ann, item = "lantern" })
  explore(t, { 4 })
  t:expect(ann.effects, { { id = "lantern" } })
  t:expect_event("exploration.light.extinguished", { source = "torch" }, 1)
end)
