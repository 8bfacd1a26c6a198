osr.test("inheritance: a new character takes the goods of the dead, less a tenth of the treasure", function(t)
  local old, heir = t:character { level = 3, gp = 300, equipped = "sword" }, t:character { gp = 5 }
  old:gain { valuable = { name = "Ruby", gp = 200 } }
  t:expect(t:offers("inherit"), false)
  old:kill()
  t:expect(t:offers("inherit"), true)
  t:send("inherit", { source = heir, target = old })
  t:expect(heir, { gp = 455, xp = 0, items = { "sword" } })
  t:expect(old, { gp = 0, valuables = 0, items = {} })
  t:expect(t:offers("inherit"), false)
end)

osr.test("inheritance: the heir must be new, and of 1st level", function(t)
  local old, second, blooded = t:character { gp = 100 }, t:character { level = 2 }, t:character { xp = 1 }
  old:kill()
  for _, heir in ipairs { second, blooded } do
    t:expect(t:send("inherit", { source = heir, target = old }), { reason = "An heir must be a new character of 1st level." })
  end
end)

osr.test("inheritance: a player leaves only one", function(t)
  local old, heir = t:character { gp = 100 }, t:character()
  local again, other, last = t:character { gp = 100 }, t:character { gp = 50 }, t:character()
  old:kill()
  t:send("inherit", { source = heir, target = old })
  for _, who in ipairs { heir, again, other } do who:kill() end
  t:expect(t:send("inherit", { source = last, target = heir }), { reason = "Each player can leave an inheritance only once." })
  t:answer(true)
  t:send("inherit", { source = last, target = again })
  t:expect(last, { gp = 0 })
  t:answer(false)
  t:send("inherit", { source = last, target = other })
  t:expect(last, { gp = 45 })
end)
