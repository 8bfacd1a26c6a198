local grounds = osr.import("grounds")

---@param t Test
---@param height integer
---@param rolls integer[]
local function climb(t, height, rolls)
  grounds.enter(t, grounds.crossing { abilities = { cliff = { height = height } } }, { class = "thief", level = 1, hp = 200 })
  t:dice { skill = rolls }
  grounds.step(t)
  t:expect_event("detection_rolled", { kind = "climb" }, #rolls)
end

osr.test("thief_climb: there is a roll for each 100' or part of it", function(t)
  climb(t, 250, { 87, 87, 87 })
  t:expect_event("damage_dealt", {}, 0)
end)

for _, fall in ipairs { { rolls = { 88 }, dice = 5 }, { rolls = { 1, 88 }, dice = 15 }, { rolls = { 1, 1, 88 }, dice = 22 } } do
  osr.test("thief_climb: a slip on roll " .. #fall.rolls .. " is a fall from halfway up that stretch", function(t)
    climb(t, 240, fall.rolls)
    t:expect(#t:events("damage_dealt")[1].rolls, fall.dice)
  end)
end

---A thief in a lit room with writing on its wall.
---@param t Test
---@param level integer
---@param params table
---@return Creature
local function reader(t, level, params)
  local room = { map = "+---+---+\n| @   1 |\n+---+---+\n", areas = { ["1"] = { params = params } } }
  local thief = grounds.enter(t, room, { class = "thief", level = level, carried = "torch" })
  thief:attach { light = 30 }
  t:expect(t:offers("decipher"), false)
  grounds.step(t)
  return thief
end

osr.test("thief_read_languages: 80 in 100 makes out an inscription, for good", function(t)
  local thief = reader(t, 4, { inscription = "Turn back." })
  t:dice { skill = 80 }
  t:send("decipher", { source = thief })
  t:send("decipher", { source = thief })
  t:expect_event("revealed", { text = thief.name .. " makes it out. Written here: Turn back." }, 2)
  t:expect_event("detection_rolled", { kind = "read_languages" }, 1)
end)

osr.test("thief_read_languages: after a failure, that text must wait for the next level", function(t)
  local thief = reader(t, 4, { inscription = "Turn back." })
  t:dice { skill = 81 }
  t:send("decipher", { source = thief })
  t:expect_event("revealed", {}, 0)
  t:expect(t:send("decipher", { source = thief }), { accepted = false })
  t:send("award_xp", { source = thief, amount = 4800 })
  t:dice { skill = 80 }
  t:send("decipher", { source = thief })
  t:expect_event("revealed", {}, 1)
end)

osr.test("thief_read_languages: not before 4th level", function(t)
  t:expect(t:send("decipher", { source = reader(t, 3, { inscription = "Turn back." }) }), { code = "rule.requires" })
end)

osr.test("thief_read_languages: magical runes are beyond it", function(t)
  t:expect(t:send("decipher", { source = reader(t, 4, { runes = "Azoth." }) }), { accepted = false })
end)
