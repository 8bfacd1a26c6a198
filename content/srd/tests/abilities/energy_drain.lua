local crypt = osr.import("crypt")
local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("energy_drain: a wight leaves XP halfway, and a spectre takes two levels", function(t)
  local ann = t:character { level = 5, hp = 60 }
  crypt.strike(t, t:monster("wight"), ann)
  t:expect(ann, { level = 4, xp = 12000 })
  crypt.strike(t, t:monster("spectre"), ann)
  t:expect(ann, { level = 2, xp = 2000 })
end)

for _, raised in ipairs { false, true } do
  osr.test("energy_drain: a wraith's victim " .. (raised and "can be raised in time" or "rises after a day"), function(t)
    local _, ann = grounds.enter(t, crypt.level(), {}, { hp = 60 })
    crypt.strike(t, t:monster("wraith"), ann)
    t:expect(ann.alive, false)
    game:end_encounter()
    if raised then ann:revive() end
    game:pass_time("1 day")
    t:expect(#game:find { only = "wraith" }, raised and 0 or 1)
    t:expect(raised and ann.alive or ann.death.permanent, true)
  end)
end

osr.test("energy_drain: a corpse that is due to rise on the road does not stop the journey", function(t)
  t:adventure { town = { name = "Home", travel = "2 days" }, levels = { ["1"] = crypt.level() } }
  local ann = t:character { hp = 60 }
  t:character { hp = 60 }
  t:enter()
  crypt.strike(t, t:monster("wraith"), ann)
  game:end_encounter()
  t:send("travel_to_town")
  t:expect({ game.mode, ann.death.permanent }, { "town", true })
end)

osr.test("energy_drain, unquiet_corpse: a drained ally rises where the battle left it", function(t)
  grounds.enter(t, maps.long_corridor, { class = "fighter", hp = 500 })
  local squire = game:spawn { class = "fighter", side = "party" }[1]
  local wight = t:monster("wight")
  t:send("engage_battle")
  t:dice { attack = 20 }
  wight:attack(squire)
  wight:kill()
  game:pass_time("5 days")
  t:expect(game:find { side = "monsters" }, { { monster = "wight" } })
end)
