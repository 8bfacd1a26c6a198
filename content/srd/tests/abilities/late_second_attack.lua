local observe = osr.import("observe")
local sheets = osr.import("sheets")

osr.test("late_second_attack: a rattler bites before and after its foe", function(t)
  local ann = t:character(sheets.stout)
  local snake = t:monster("giant_rattler")
  t:dice { initiative = { 1, 6 }, attack = { 1, 1, 1 } }
  t:round { source = ann, target = snake }
  t:expect(observe.attackers(t), { "giant_rattler", "fighter", "giant_rattler" })
end)
