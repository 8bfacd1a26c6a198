local tour = osr.import("tour")

local homes = { jenet = "gullhithe", crale = "eelmarket", avice = "0708" }
local items = { ledger = "owlers_ledger", warrant = "sluice_warrant", cup = "overy_cup" }

for _, turn in ipairs {
  { quest = "ledger", to = "jenet", friend = "owlers", foe = "court", amends = "crale" },
  { quest = "ledger", to = "crale", friend = "court", foe = "owlers", amends = "jenet" },
  { quest = "warrant", to = "crale", friend = "court", foe = "brethren", amends = "avice" },
  { quest = "warrant", to = "avice", friend = "brethren", foe = "court", amends = "crale" },
  { quest = "cup", to = "avice", friend = "brethren", foe = "owlers", amends = "jenet" },
  { quest = "cup", to = "jenet", friend = "owlers", foe = "brethren", amends = "avice" },
} do
  osr.test("the " .. turn.quest .. " wins the " .. turn.friend .. ", and loses the " .. turn.foe .. " until amends are made", function(t)
    local ann = tour.begin(t)
    ann:gain { item = items[turn.quest] }
    tour.go(t, homes[turn.to])
    tour.talk(t, turn.to, turn.quest)
    tour.completed(t, turn.quest)
    t:expect(ann:has(items[turn.quest]), false)
    t:expect(game:faction(turn.friend), { attitude = "friendly" })
    t:expect(game:faction(turn.foe), { attitude = "hostile" })
    tour.go(t, homes[turn.amends])
    tour.talk(t, turn.amends, "amends")
    t:expect(game:faction(turn.foe), { attitude = "indifferent" })
  end)
end

osr.test("Jenet's name gets the ledger from Harry, and the ledger gets the culvert from Jenet", function(t)
  tour.begin(t)
  tour.talk(t, "jenet", "work")
  t:expect(t:send("talk", { person = "jenet", topic = "culvert" }), { accepted = false })
  tour.go(t, "gannet_light")
  tour.walk(t, "eess")
  tour.talk(t, "harry", "threat")
  tour.loot(t)
  tour.walk(t, "nnww")
  tour.go(t, "gullhithe")
  tour.talk(t, "jenet", "ledger", "culvert")
  tour.go(t, "overy_sluice")
  tour.walk(t, "essw>enn")
  t:expect(game.area, "18")
end)

osr.test("the Court's friends have the inspector's stair", function(t)
  tour.begin(t, { "sluice_warrant" })
  tour.go(t, "eelmarket")
  t:expect(t:send("talk", { person = "crale", topic = "key" }), { accepted = false })
  tour.talk(t, "crale", "warrant", "key")
  tour.go(t, "overy_sluice")
  tour.walk(t, "nn>ess")
  t:expect(game.area, "18")
end)

osr.test("the Brethren's friends are let in, and what Avice was given counts with Dame Ursel", function(t)
  tour.begin(t, { "sluice_warrant", "overy_cup" })
  tour.go(t, "0708")
  tour.talk(t, "avice", "warrant", "cup", "sluice")
  tour.go(t, "overy_sluice")
  tour.walk(t, "eee")
  t:expect(t:send("open_door", { direction = "east" }), { accepted = false })
  tour.talk(t, "cobb", "door")
  tour.walk(t, "eeess>nnnwwssww")
  tour.talk(t, "ursel", "rest")
  t:expect(game:person("ursel"), { here = false })
end)

osr.test("beating Mother Tarn's crew turns the Owlers", function(t)
  tour.begin(t)
  tour.go(t, "saltworks")
  tour.walk(t, "eeessee")
  tour.fight(t)
  t:expect(game:faction("owlers"), { attitude = "hostile" })
end)

osr.test("a patrol has its faction's attitude", function(t)
  tour.begin(t, { "owlers_ledger" })
  tour.talk(t, "jenet", "ledger")
  t:send("go_outside")
  local stances, met = { ["starter/owler"] = "friendly", ["starter/wall_bailiff"] = "hostile" }, 0
  for _ = 1, 20 do
    game:encounter { table = "along_the_shore" }
    local stance = stances[game:find { side = "monsters" }[1].monster]
    if stance then
      t:expect(game.stance, stance)
      met = met + 1
    end
    game:end_encounter()
  end
  t:expect(met > 5, true)
end)
