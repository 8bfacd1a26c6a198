local crypt = osr.import("crypt")

osr.test("summon_allies: a wererat calls giant rats, once", function(t)
  crypt.steel(t:character { hp = 900 })
  local rat = t:monster("wererat")
  crypt.play_until(t, function() return rat:is("calling") or #game:find { only = "giant_rat" } > 0 end)
  for _ = 1, 16 do t:round() end
  local rats = #game:find { side = "monsters", only = "giant_rat" }
  t:expect(rats == 1 or rats == 2, true)
  t:expect_event("effect_attached", { kind = "calling" }, 1)
end)
