local swords = osr.import("swords")

osr.test("sword_power_telekinesis: lifts a foe", function(t)
  local ann = swords.wield(t, { powers = { "telekinesis" } })
  local orc = t:monster("orc", { distance = 60 })
  t:dice { save = 1 }
  t:round { source = ann, action = "sword_power_telekinesis", target = orc }
  t:expect(orc:can("moving"), false)
end)
