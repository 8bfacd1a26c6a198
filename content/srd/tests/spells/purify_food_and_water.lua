local casting = osr.import("casting")

osr.test("purify_food_and_water: mends one pack of rations, or six quarts", function(t)
  local priest = casting.caster(t, "cleric")
  priest:cast("purify_food_and_water", { args = { item = priest:receive("rations_spoiled", 9) } })
  priest:cast("purify_food_and_water", { args = { item = priest:receive("water_foul", 6) } })
  t:expect(priest.items, { { id = "rations_spoiled", quantity = 2 }, { id = "rations_standard", quantity = 7 }, { id = "water_ration", quantity = 6 } })
  local skin = priest:receive("waterskin")
  skin:attach { tags = "poisonous" }
  priest:cast("purify_food_and_water", { args = { item = skin } })
  t:expect(skin:is("poisonous"), false)
end)
