local swords = osr.import("swords")

osr.test("sword_power_illusion: conjures a phantom", function(t)
  local ann = swords.empowered(t, "illusion")
  t:send("take_action", { source = ann, action = "sword_power_illusion.monster" })
  t:expect(#game:find { side = "party" }, 2)
end)

osr.test("sword_power_illusion: its modes share three uses a day", function(t)
  local ann = swords.wield(t, { powers = { "illusion" } })
  local ogre = t:monster("ogre", { hp = 30, count = 2, distance = 100 })
  for _, foe in ipairs(ogre.group) do foe:attach("entangled") end
  t:dice { save = 1 }
  for _ = 1, 3 do t:round { source = ann, action = "sword_power_illusion.attack", target = ogre } end
  t:expect(ogre:is("unreal_wounds"), true)
  t:expect(t:round { source = ann, action = "sword_power_illusion.monster" }, { accepted = false })
end)
