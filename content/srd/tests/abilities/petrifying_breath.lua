local crypt = osr.import("crypt")

osr.test("petrify_breath: petrifies, but not gorgons", function(t)
  local ann = t:character { hp = 200 }
  t:character { hp = 200 }
  local gorgon = t:monster("gorgon", { count = 2 })
  t:dice { save = { 1, 20 } }
  crypt.play_until(t, function() return not ann.able end)
  t:expect(ann:is("petrified"), true)
  t:expect(gorgon.group, { { able = true }, { able = true } })
end)
