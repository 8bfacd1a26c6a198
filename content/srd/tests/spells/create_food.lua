local casting = osr.import("casting")

osr.test("create_food: feeds twelve and their mounts, and as many again for each level past the 8th", function(t)
  local priest, ann = casting.caster(t, "cleric"), t:character()
  priest:cast("create_food")
  t:expect(priest.items, { { id = "rations_standard", quantity = 18 }, { id = "fodder", quantity = 36 } })
  t:expect(ann.items, { { id = "rations_standard", quantity = 18 } })
end)
