local hall, troops = osr.import("hiring_hall"), osr.import("troops")

for kind, wage in pairs {
  sage = 2000, alchemist = 1000, engineer = 750, ["animal trainer"] = 500, spy = 500, ["ship's captain"] = 250, navigator = 150,
  armourer = 100, blacksmith = 25, ["assistant armourer"] = 15, sailor = 10, oarsman = 2,
} do
  osr.test("specialist_wages: " .. kind .. ", with no cap on numbers", function(t)
    local lord = hall.lord(t, "city", { gp = 100000, cha = 3 })
    hall.specialist(t, kind, wage, 3)
    hall.pass(t, 1, "month")
    t:expect(lord, { gp = 100000 - 6 * wage })
  end)
end

osr.test("specialist_wages: a spy may be paid more, and one who is not paid leaves", function(t)
  local lord = hall.lord(t, "city", { gp = 1999 })
  local spy = hall.specialist(t, "spy", 1000)
  hall.pass(t, 1, "year")
  t:expect({ lord.gp, spy.ended, game.day }, { 999, true, 35 })
end)

local function order(t, armourer, ware)
  t:answer(ware)
  t:send("use_holding", { holding = armourer, action = "order" })
end

for ware, made in pairs { Sword = 5, Shield = 3, Chainmail = 1 } do
  osr.test("armourer_output: " .. ware, function(t)
    local lord = hall.lord(t)
    local armourer = hall.specialist(t, "armourer", 100)
    order(t, armourer, ware)
    hall.pass(t, 27, "day")
    t:expect(armourer.items, {})
    hall.pass(t, 1, "day")
    t:expect(armourer.items, { { name = ware, quantity = made } })
    t:send("give_items", { source = armourer, recipient = lord, item = string.lower(ware) })
    t:expect(lord.items, { { name = ware, quantity = 1 } })
  end)
end

for _, case in ipairs { { 50, 1, 0, 6 }, { 51, 1, 0, 5 }, { 100, 2, 0, 6 }, { 50, 2, 5, 6 } } do
  local count, armourers, swords, morale = unpack(case)
  osr.test("armourer_per_troops: " .. count .. " troops and " .. armourers .. " armourers", function(t)
    hall.lord(t)
    local armourer = hall.specialist(t, "armourer", 100, armourers)
    local company = hall.troops(t, "peasants", 1, count)
    order(t, armourer, "Sword")
    hall.pass(t, 1, "month")
    t:expect(armourer.items, swords > 0 and { { quantity = swords } } or {})
    t:expect(troops.morale(company), morale)
  end)
end

for _, case in ipairs { { 1, 1, 5 }, { 2, 1, 10 }, { 4, 1, 10 }, { 4, 2, 20 }, { 8, 4, 20 } } do
  local assistants, smiths, swords = unpack(case)
  osr.test("armourer_helpers: " .. assistants .. " assistants and " .. smiths .. " smiths", function(t)
    hall.lord(t)
    local armourer = hall.specialist(t, "armourer", 100)
    hall.specialist(t, "assistant armourer", 15, assistants)
    hall.specialist(t, "blacksmith", 25, smiths)
    order(t, armourer, "Sword")
    hall.pass(t, 1, "month")
    t:expect(armourer.items, { { quantity = swords } })
  end)
end

osr.test("armourer_helpers: they double the troops that are kept too", function(t)
  hall.lord(t)
  hall.specialist(t, "armourer", 100)
  hall.specialist(t, "assistant armourer", 15, 2)
  hall.specialist(t, "blacksmith", 25)
  local company = hall.troops(t, "peasants", 1, 100)
  hall.pass(t, 1, "month")
  t:expect(troops.morale(company), 6)
end)

local function consult(t, sage)
  for _, answer in ipairs { "1 week", "1000", "95", true } do t:answer(answer) end
  t:send("use_holding", { holding = sage, action = "consult", args = { question = "Who built the tower?" } })
end

for roll, outcome in pairs { [95] = "has an answer", [96] = "can find no answer" } do
  osr.test("sage: for the referee's time and price, the sage " .. outcome, function(t)
    local lord = hall.lord(t, "city", { gp = 3000 })
    local sage = hall.specialist(t, "sage", 2000)
    consult(t, sage)
    t:expect(lord, { gp = 0 })
    t:expect(t:send("use_holding", { holding = sage, action = "consult", args = { question = "And why?" } }), { accepted = false })
    t:dice { sage = roll }
    hall.pass(t, 3, "week")
    t:expect({ game.day, hall.told(t, outcome) }, { 14, true })
  end)
end

local missions = {
  { rolls = { 26, 75 }, outcome = "with news", betrayals = 0 },
  { rolls = { 26, 76 }, outcome = "nothing to tell", betrayals = 0 },
  { rolls = { 25 }, outcome = "nothing to tell", betrayals = 1 },
}
for _, case in ipairs(missions) do
  local rolls, outcome, betrayals = case.rolls, case.outcome, case.betrayals
  osr.test("spy: on the referee's terms, rolling " .. table.concat(rolls, " and "), function(t)
    hall.lord(t)
    local spy = hall.specialist(t, "spy", 500)
    for _, answer in ipairs { "2 weeks", "75", "25" } do t:answer(answer) end
    t:send("use_holding", { holding = spy, action = "send", args = { against = "the baron" } })
    t:dice { spy = rolls }
    hall.pass(t, 3, "week")
    t:expect({ game.day, hall.told(t, outcome), hall.told(t, "betray"), t:shows("betray") }, { 21, true, false, false })
    t:expect_event("note_recorded", { visibility = "referee", text = "The spy has betrayed the party to the baron." }, betrayals)
    t:expect_event("question_answered", { visibility = "referee" }, 3)
  end)
end

local function teach(t, trainer, trick, answers)
  for _, answer in ipairs(answers) do t:answer(answer) end
  return t:send("use_holding", { holding = trainer, action = "teach", args = { trick = trick } })
end

local function train(t, trainer, animal, time)
  if time then t:answer(time) end
  return t:send("use_holding", { holding = trainer, action = "train", args = { animal = animal, trick = "kneel" } })
end

local function stable(t, items)
  local lord = hall.lord(t)
  local trainer = hall.specialist(t, "animal trainer", 500)
  for _, item in ipairs(items) do t:send("purchase_equipment", { source = lord, item = item }) end
  return trainer, game:find { side = "party", only = "monster" }
end

osr.test("animal_trainer: the first trick takes a month, and the next 2 weeks", function(t)
  local trainer, animals = stable(t, { "mule" })
  train(t, trainer, animals[1], "1 month")
  hall.pass(t, 1, "year")
  t:expect({ game.day, hall.told(t, "learned: kneel") }, { 35, true })
  teach(t, trainer, "count", { "2 weeks" })
  hall.pass(t, 1, "year")
  t:expect({ game.day, hall.told(t, "learned: count") }, { 49, true })
  t:send("use_holding", { holding = trainer, action = "fetch" })
  t:expect({ animals[1].away, animals[1]:is("trick") }, { false, true })
end)

osr.test("animal_trainer: an animal that is fetched early learns nothing, then or later", function(t)
  local trainer, animals = stable(t, { "mule" })
  train(t, trainer, animals[1], "1 month")
  hall.pass(t, 27, "day")
  t:send("use_holding", { holding = trainer, action = "fetch" })
  hall.pass(t, 1, "week")
  t:expect(animals[1]:is("trick"), false)
  t:expect(train(t, trainer, animals[1]), { accepted = false })
end)

osr.test("animal_trainer: an idle day between tricks is a break", function(t)
  local trainer, animals = stable(t, { "mule" })
  train(t, trainer, animals[1], "1 month")
  hall.pass(t, 1, "month")
  hall.pass(t, 1, "day")
  t:expect(teach(t, trainer, "count", {}), { accepted = false })
end)

osr.test("animal_trainer: at most 6 animals, all of one kind", function(t)
  local trainer, animals = stable(t, { "camel", "mule", "mule", "mule", "mule", "mule", "mule", "mule" })
  train(t, trainer, animals[2], "1 month")
  t:expect(train(t, trainer, animals[1]), { reason = "This trainer knows only one kind of animal." })
  for i = 3, 7 do train(t, trainer, animals[i], "1 month") end
  t:expect(train(t, trainer, animals[8]), { reason = "This trainer has no room for another." })
end)
