local swords = osr.import("swords")

osr.test("sword_power_teleportation: takes the wielder to town", function(t)
  local _, use = swords.empowered(t, "teleportation")
  t:dice { sword_power_teleportation = 1 }
  use()
  t:expect(game, { mode = "town" })
end)
