local sheets = osr.import("sheets")

osr.test("sticky_tongue: a toad drags in a dwarf and bites, on one roll", function(t)
  local dwarf = t:character { class = "dwarf", hp = 60 }
  local toad = t:monster("toad_giant", { distance = 15 })
  t:dice { attack = 19, damage = 3 }
  t:round()
  t:expect_event("attack_rolled", {}, 1)
  t:expect({ dwarf.hp < 60, dwarf.position, toad.position }, { true, 10, 15 })
end)

osr.test("sticky_tongue: a toad takes a dwarf who is not a member too", function(t)
  t:character(sheets.stout):attach("invisible")
  local dwarf = t:monster("dwarf_monster", { hp = 50 })
  t:monster("toad_giant", { distance = 20 })
  dwarf:join("party")
  dwarf:attach("paralysed")
  t:round()
  t:expect(dwarf.position, 15)
end)
