local fauna = osr.import("fauna")
local lairs = osr.import("lairs")
local sheets = osr.import("sheets")

for roll, met in pairs { [2] = "returning", [3] = false } do
  osr.test("stalker: lions follow on a 1 or 2, and this is a " .. roll, function(t)
    fauna.hall(t, nil, sheets.elf)
    t:dice { stalker = roll, surprise = 6, reaction = 12 }
    game:encounter { monster = "lion", count = 2 }
    fauna.part(t)
    t:send("rest", { kind = "turn" })
    t:expect(game.met, met)
    t:expect(#lairs.foes(), met and 2 or 0)
  end)
end

osr.test("stalker: an ambusher comes back to attack, from a distance", function(t)
  fauna.hall(t, nil, sheets.elf)
  t:dice { surprise = 6 }
  local boar = game:spawn { monster = "boar", distance = 10, with = { abilities = { stalker = { ambush = true } } } }[1]
  boar:attach("trailing")
  boar:leave()
  fauna.part(t)
  t:dice { surprise = { 6, 6 }, reaction = 12 }
  t:send("rest", { kind = "turn" })
  t:expect({ game.mode, boar.position >= 30 }, { "battle", true })
end)
