local hall, hiring, troops = osr.import("hiring_hall"), osr.import("hiring"), osr.import("troops")

osr.test("hirelings_stay_home: they are not members, stay in town, and are not limited by CHA", function(t)
  local lord = hall.lord(t, "city", { gp = 5000, cha = 3 })
  local foot, smiths = hall.troops(t, "light foot", 2, 60, "human"), hall.specialist(t, "blacksmith", 25, 8)
  t:expect(foot, { count = 60, owner = lord, at_hand = true })
  t:expect(smiths, { count = 8, owner = lord })
  t:expect(lord.retainers, {})
  t:enter()
  t:expect(game.party, { lord })
  t:expect({ foot, smiths }, { { at_hand = false, place = "town" }, { at_hand = false, place = "town" } })
  t:expect(t:send("use_holding", { holding = foot, action = "dismiss" }), { code = "holding.not_at_hand" })
end)

osr.test("hirelings_stay_home: they leave room for the one retainer that CHA 3 allows", function(t)
  local lord = hall.lord(t, "city", { gp = 5000, cha = 3 })
  hall.troops(t, "peasants", 1, 5)
  t:expect(hiring.hire(t, lord, { roll = 12, level = 1 }), { employer = lord })
end)

osr.test("hireling_notices: they come after a week, and no more can be hired than came", function(t)
  hall.lord(t, "small_town")
  local notice = hall.advertise(t, { "mercenaries", "peasants", "1 gp" }, 11)
  t:expect({ game.day, notice.state.applicants }, { 7, 11 })
  t:expect(t:send("use_holding", { holding = notice, action = "hire", args = { count = 12 } }), { accepted = false })
  t:send("use_holding", { holding = notice, action = "hire", args = { count = 11 } })
  t:expect(game:holdings(), { { kind = "peasant_levies", count = 11 } })
end)

osr.test("hireling_notices: a large town has more of them", function(t)
  hall.lord(t, "large_town")
  t:expect(hall.advertise(t, { "mercenaries", "peasants", "1 gp" }, 4).state, { applicants = 40 })
end)

osr.test("hireling_notices: a village has no sage", function(t)
  hall.lord(t, "village")
  for _, answer in ipairs { "specialists", "sage", "4000 gp" } do t:answer(answer) end
  t:send("seek_hirelings")
  hall.pass(t, 1, "week")
  t:expect(hall.told(t, "nobody answers"), true)
  t:expect(game:holdings(), {})
end)

osr.test("hireling_notices: double pay brings twice as many, and is what they then draw", function(t)
  local lord = hall.lord(t, "small_town", { gp = 100 })
  local notice = hall.advertise(t, { "mercenaries", "peasants", "2 gp" }, 11)
  t:send("use_holding", { holding = notice, action = "hire", args = { count = 22 } })
  t:expect(game:holdings(), { { count = 22 } })
  t:expect(lord, { gp = 56 })
end)

osr.test("hireling_notices: nobody is hired without the first month's wages, and they give up after a month", function(t)
  hall.lord(t, "small_town", { gp = 10 })
  local notice = hall.advertise(t, { "mercenaries", "peasants", "1 gp" }, 11)
  t:expect(t:send("use_holding", { holding = notice, action = "hire", args = { count = 11 } }), { accepted = false })
  hall.pass(t, 1, "month")
  t:expect(game:holdings(), {})
end)

local wages = {
  mercenary_foot_wages = {
    ["light foot"] = { human = 2, elf = 4, orc = 1, goblin = 0.5 },
    ["heavy foot"] = { human = 3, dwarf = 5, elf = 6, orc = 1.5 },
    peasants = { human = 1 },
  },
  mercenary_missile_wages = {
    archers = { human = 5, elf = 10, orc = 3, goblin = 2 },
    crossbowmen = { human = 4, dwarf = 6, orc = 2 },
    longbowmen = { human = 10, elf = 20 },
  },
  mercenary_mounted_wages = {
    ["mounted archers"] = { human = 15, elf = 30 },
    ["mounted crossbowmen"] = { dwarf = 15 },
    ["light horse"] = { human = 10, elf = 20 },
    ["medium horse"] = { human = 15 },
    ["heavy horse"] = { human = 20 },
    ["wolf riders"] = { goblin = 5 },
  },
}

local function size(map)
  local count = 0
  for _ in pairs(map) do count = count + 1 end
  return count
end

for line, kinds in pairs(wages) do
  for kind, by_race in pairs(kinds) do
    for race, wage in pairs(by_race) do
      osr.test(line .. ": " .. kind .. ", " .. race, function(t)
        local lord = hall.lord(t, "city", { gp = 1000 })
        local company = hall.troops(t, kind, wage, 10, size(by_race) > 1 and race or nil)
        t:expect(size(company.params.wages), size(by_race))
        hall.pass(t, 27, "day")
        t:expect(lord, { gp = 1000 - 10 * wage })
        hall.pass(t, 1, "day")
        t:expect(lord, { gp = 1000 - 20 * wage })
      end)
    end
  end
end

local figures = {
  { "archers", 5, "human", "6", 8, "short bow, leather, shield" },
  { "mounted archers", 15, "human", "9", 9, "short bow, riding horse" },
  { "crossbowmen", 4, "human", "5", 8, "crossbow, chainmail" },
  { "mounted crossbowmen", 15, false, "9", 9, "crossbow, mule" },
  { "light foot", 2, "human", "6", 8, "sword, leather, shield" },
  { "heavy foot", 3, "human", "4", 8, "sword, chainmail, shield" },
  { "light horse", 10, "human", "7", 9, "lance, leather, riding horse" },
  { "medium horse", 15, false, "5", 9, "lance, chainmail, war horse" },
  { "heavy horse", 20, false, "3", 9, "sword, lance, plate mail, war horse" },
  { "longbowmen", 10, "human", "5", 8, "long bow, sword, chainmail" },
  { "peasants", 1, false, "9", 6, "unarmed" },
  { "wolf riders", 5, false, "7", 9, "spear, leather, dire wolf" },
}

---The score at which a company stands, and one above which it runs.
local function expect_morale(t, company, score)
  t:dice { judge_troops = { score, score + 1 } }
  t:send("judge_troops", { company = company, verdict = "check_morale" })
  t:expect(company, { ended = false })
  t:send("judge_troops", { company = company, verdict = "check_morale" })
  t:expect(company, { ended = true })
end

for _, row in ipairs(figures) do
  osr.test("mercenary_figures: " .. row[1], function(t)
    hall.lord(t)
    local company = hall.troops(t, row[1], row[2], 5, row[3] or nil)
    t:expect(t:shows("AC " .. row[4] .. ", " .. row[6]), true)
    expect_morale(t, company, row[5])
  end)
end

osr.test("mercenary_wartime: troops draw double pay while there is war, and specialists do not", function(t)
  local lord = hall.lord(t, "city", { gp = 1000 })
  t:send("set_flag", { key = "war", value = true })
  hall.specialist(t, "blacksmith", 25)
  hall.troops(t, "medium horse", 15, 10)
  t:expect(lord, { gp = 1000 - 25 - 300 })
  hall.pass(t, 1, "month")
  t:expect(lord, { gp = 1000 - 50 - 600 })
  t:send("set_flag", { key = "war", value = false })
  hall.pass(t, 1, "month")
  t:expect(lord, { gp = 1000 - 75 - 750 })
end)

osr.test("hireling_wage_covers_keep: a month costs the wages and nothing more, with the party away too", function(t)
  local lord = hall.lord(t, "city", { gp = 1000 })
  local foot, sailors = hall.troops(t, "peasants", 1, 20), hall.specialist(t, "sailor", 10, 3)
  foot:receive("rations_iron", 7)
  t:enter()
  t:send("advance_time", { n = 28, unit = "day" })
  t:expect(lord, { gp = 1000 - 2 * 50 })
  t:expect({ foot, sailors }, { { count = 20, ended = false, items = { { quantity = 7 } } }, { count = 3, ended = false } })
end)

for verdicts, score in pairs {
  militia = 6, horde = 7, trained = 8, elite = 9, fanatic = 10, ["horde fanatic"] = 9, ill_treated = 7,
  ["well_treated well_treated well_treated"] = 10, ["ill_treated ill_treated ill_treated"] = 6,
} do
  osr.test("mercenary_morale: " .. verdicts .. ", whatever the employer's CHA", function(t)
    hall.lord(t, "city", { gp = 1000, cha = 18 })
    local company = hall.troops(t, "light foot", 2, 10, "human")
    for verdict in string.gmatch(verdicts, "%S+") do t:send("judge_troops", { company = company, verdict = verdict }) end
    expect_morale(t, company, score)
  end)
end

osr.test("mercenary_morale: at 12 they never check, however they are treated", function(t)
  hall.lord(t)
  local company = hall.troops(t, "heavy horse", 20, 10)
  for _, verdict in ipairs { "elite", "fanatic", "ill_treated", "check_morale" } do
    t:send("judge_troops", { company = company, verdict = verdict })
  end
  t:expect(troops.morale(company), 12)
  t:expect_event("dice_rolled", { expression = "2d6" }, 0)
end)

osr.test("mercenary_morale: an extra month's pay raises it", function(t)
  local lord = hall.lord(t, "city", { gp = 100 })
  local company = hall.troops(t, "peasants", 1, 10)
  t:send("use_holding", { holding = company, action = "reward" })
  t:expect(lord, { gp = 80 })
  expect_morale(t, company, 7)
end)

osr.test("mercenary_morale: unpaid troops lose heart each month, and go when it fails", function(t)
  hall.lord(t, "city", { gp = 150 })
  local company = hall.troops(t, "medium horse", 15, 10)
  t:dice { monthly_pay = { 7, 8 } }
  hall.pass(t, 1, "year")
  t:expect({ game.day, company.ended }, { 35, false })
  hall.pass(t, 1, "year")
  t:expect({ game.day, company.ended }, { 63, true })
end)
