local MAP = [[
+---+---+---+---+
| @   1   1   . |
+---+---+---+---+]]

---Three guards and their chest lie east of the entrance, and a trader of some level lives in town.
---@param t Test
---@param stance string
---@param level? integer
local function guardroom(t, stance, level)
  local room = { encounter = { monster = "orc", count = 3, stance = stance }, treasure = { id = "chest", gp = 50 } }
  t:adventure {
    levels = { ["1"] = { map = MAP, wandering = 0, areas = { ["1"] = room } } },
    people = { odo = { name = "Odo", class = "fighter", level = level or 1, gp = 30, at = "town", topics = { news = "None." } } },
  }
end

---@param t Test
local function east(t) t:send("move_party", { direction = "east" }) end

osr.test("thief_stealth: a thief who moves silently slips past foes, on a roll that the players are not told", function(t)
  guardroom(t, "attacks")
  local sly = t:character { class = "thief" }
  t:enter()
  t:dice { skill = 20 }
  t:send("move_silently", { source = sly })
  t:expect_event("detection_rolled", { kind = "move_silently", chance = 20, passed = true, visibility = "referee" })
  t:expect({ t:shows("creeping"), t:shows("footfall") }, { true, false })
  for _ = 1, 3 do east(t) end
  t:expect_event("encounter.sighted.unnoticed", { group_counts = { 3 } }, 1)
  t:expect({ game.mode, #t:events("encounter_started") }, { "exploring", 0 })
  t:expect(game.area, false)
end)

osr.test("thief_stealth: a thief who fails is shown the same, and is met", function(t)
  guardroom(t, "hostile")
  local sly = t:character { class = "thief" }
  t:enter()
  t:dice { skill = 21 }
  t:send("move_silently", { source = sly })
  t:expect(t:shows("creeping"), true)
  east(t)
  t:expect_event("encounter_started", { count = 3 })
end)

osr.test("thief_stealth: a companion who is heard gives the party away", function(t)
  guardroom(t, "hostile")
  local sly, bo = t:character { class = "thief" }, t:character()
  t:enter()
  t:expect(t:send("move_silently", { source = bo }), { accepted = false })
  t:dice { skill = 1 }
  t:send("move_silently", { source = sly })
  east(t)
  t:expect_event("encounter_started")
end)

osr.test("thief_stealth: those who were slipped past notice a thief who lingers", function(t)
  guardroom(t, "hostile")
  local sly = t:character { class = "thief" }
  t:enter()
  t:dice { skill = 1 }
  t:send("move_silently", { source = sly })
  east(t)
  t:send("rest", { kind = "turn" })
  t:expect(game.mode, "exploring")
  t:send("rest", { kind = "turn" })
  t:expect_event("encounter_started", { count = 3 })
end)

osr.test("thief_stealth: those who were slipped past are surprised by an approach", function(t)
  guardroom(t, "hostile")
  local sly = t:character { class = "thief" }
  t:enter()
  t:dice { skill = 1 }
  t:send("move_silently", { source = sly })
  east(t)
  t:dice { surprise = 6 }
  t:send("approach_group")
  t:expect_event("encounter_started", { monsters_surprised = true })
end)

for roll, outcome in pairs { [20] = { gp = 50, caught = 0 }, [21] = { gp = 0, caught = 1 } } do
  osr.test("thief_stealth: a thief takes a peaceful group's treasure by stealth, on a roll of " .. roll, function(t)
    guardroom(t, "friendly")
    local sly = t:character { class = "thief" }
    t:character()
    t:enter()
    east(t)
    t:send("evade")
    t:dice { skill = roll }
    t:send("move_silently", { source = sly })
    t:send("take_treasure", { feature = "chest", recipient = sly })
    t:expect({ gp = sly.gp, caught = #t:events("theft_prevented") }, outcome)
  end)
end

osr.test("thief_stealth: wanderers go by a hidden thief, until the thief moves", function(t)
  local sly = t:character { class = "thief" }
  t:enter()
  t:dice { skill = 10 }
  t:send("hide_in_shadows", { source = sly })
  t:expect_event("detection_rolled", { kind = "hide_in_shadows", chance = 10, passed = true, visibility = "referee" })
  t:expect(t:shows("keeping still"), true)
  game:encounter { monster = "orc", count = 2 }
  t:expect({ game.mode, #t:events("encounter.sighted.unnoticed") }, { "exploring", 1 })
  t:send("move_party", { direction = "east" })
  game:encounter { monster = "orc", count = 2 }
  t:expect_event("encounter_started", { count = 2 })
end)

osr.test("thief_stealth: foes cannot pick out a hidden thief, and can one who has failed", function(t)
  local sly, fumble = t:character { class = "thief" }, t:character { class = "thief" }
  t:enter()
  t:dice { skill = { 10, 11 } }
  t:send("hide_in_shadows", { source = sly })
  t:send("hide_in_shadows", { source = fumble })
  local orc = t:monster("orc")
  t:expect({ orc:sees(sly), orc:sees(fumble) }, { false, true })
end)

for _, case in ipairs {
  { thief = 1, victim = 1, roll = 20, gp = 30, attitude = "indifferent" },
  { thief = 1, victim = 1, roll = 21, gp = 0, attitude = "indifferent" },
  { thief = 1, victim = 1, roll = 40, gp = 0, attitude = "indifferent" },
  { thief = 1, victim = 1, roll = 41, gp = 0, attitude = "hostile" },
  { thief = 1, victim = 5, roll = 20, gp = 30, attitude = "indifferent" },
  { thief = 1, victim = 7, roll = 10, gp = 30, attitude = "indifferent" },
  { thief = 1, victim = 7, roll = 11, gp = 0, attitude = "indifferent" },
  { thief = 1, victim = 7, roll = 21, gp = 0, attitude = "hostile" },
  { thief = 14, victim = 1, roll = 99, gp = 30, attitude = "indifferent" },
  { thief = 14, victim = 1, roll = 100, gp = 0, attitude = "indifferent" },
} do
  local name = "thief_pick_pockets: in town, a thief of level %d rolls %d against a victim of level %d"
  osr.test(name:format(case.thief, case.roll, case.victim), function(t)
    guardroom(t, "friendly", case.victim)
    local sly = t:character { class = "thief", level = case.thief }
    t:dice { pick_pockets = case.roll }
    t:send("pick_pockets", { source = sly, victim = "odo" })
    t:expect(sly.gp, case.gp)
    t:expect(game:person("odo"), { attitude = case.attitude })
    t:expect(t:offers("talk"), case.attitude ~= "hostile")
  end)
end

osr.test("thief_pick_pockets: a purse can be taken only once, and only by a thief", function(t)
  guardroom(t, "friendly")
  local sly, bo = t:character { class = "thief" }, t:character()
  t:expect(t:send("pick_pockets", { source = bo, victim = "odo" }), { accepted = false })
  t:dice { pick_pockets = { 1, 1 } }
  t:send("pick_pockets", { source = sly, victim = "odo" })
  t:send("pick_pockets", { source = sly, victim = "odo" })
  t:expect(sly.gp, 30)
end)

osr.test("thief_pick_pockets: a group is robbed in an encounter or after it, and turns on a thief whom it catches", function(t)
  guardroom(t, "friendly")
  local sly = t:character { class = "thief" }
  t:enter()
  east(t)
  local orcs = sly:find { side = "foes" }
  orcs[1]:gain { gp = 7 }
  orcs[2]:gain { gp = 9 }
  local first, second = orcs[1].gp, orcs[2].gp
  t:dice { pick_pockets = { 1, 1, 41 } }
  t:send("pick_pockets", { source = sly, victim = game.strangers[1].id })
  t:expect({ sly.gp, orcs[1].gp }, { first, 0 })
  t:send("evade")
  t:send("pick_pockets", { source = sly, victim = game.strangers[1].id })
  t:expect({ sly.gp, game.mode }, { first + second, "exploring" })
  t:send("pick_pockets", { source = sly, victim = game.strangers[1].id })
  t:expect({ game.mode, game.stance }, { "encounter", "hostile" })
  t:expect(t:offers("pick_pockets"), false)
end)
