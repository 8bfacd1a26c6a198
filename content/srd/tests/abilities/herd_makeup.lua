local fauna = osr.import("fauna")
local lairs = osr.import("lairs")
local sheets = osr.import("sheets")

osr.test("herd_makeup: one in four is a male, and the rest flee", function(t)
  fauna.hall(t, nil, sheets.elf)
  t:dice { hit_points = { 8, 8, 8, 8 }, herd_makeup = 3, surprise = 6, reaction = 12 }
  game:encounter { monster = "small_herd_animal_1", count = 4 }
  local herd = lairs.foes()
  t:expect(herd, { { hp = 11 }, { hp = 8 }, { hp = 8 }, { hp = 4 } })
  t:send("engage_battle")
  for i, beast in ipairs(herd) do t:expect(beast:can { "attacking", "standing_ground" }, i == 1) end
end)

osr.test("herd_makeup: a centaurs' lair has young of 2 Hit Dice", function(t)
  fauna.hall(t, { encounter = { monster = "centaur", count = 6, hoard = true, stance = "indifferent" } })
  local fighters, young = 0, 0
  for _, centaur in ipairs(lairs.foes()) do
    fighters, young = fighters + (centaur:can("attacking") and 1 or 0), young + (centaur.hd == 2 and 1 or 0)
  end
  t:expect({ #lairs.foes(), fighters, young }, { 6, 3, 1 })
end)
