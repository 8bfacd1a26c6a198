local fauna = osr.import("fauna")
local lairs = osr.import("lairs")
local sheets = osr.import("sheets")

for id, stays in pairs { black_bear = true, draft_horse = false } do
  osr.test("peaceable: " .. id .. " starts nothing", function(t)
    fauna.hall(t, nil, sheets.elf)
    t:dice { surprise = 6, reaction = 2 }
    game:encounter { monster = id }
    t:expect(game.stance, "indifferent")
    t:send("engage_battle")
    t:expect(lairs.foes()[1]:can("standing_ground"), stays)
  end)
end

osr.test("peaceable: one that uses only its powers makes no attack", function(t)
  t:character(sheets.stout)
  local boar = t:monster("boar")
  t:round()
  boar:attach { abilities = { peaceable = { provoked = "powers" } } }
  t:round()
  t:expect_event("attack_rolled", {}, 1)
end)
