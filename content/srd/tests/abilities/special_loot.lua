local meetings = osr.import("meetings")

osr.test("special_loot: a wandering ogre has a sack of gold", function(t)
  meetings.roam(t)
  t:dice { special_loot = { 2, 5 } }
  meetings.wander(t, "ogre", 2)
  t:expect(meetings.all("ogre"), { { gp = 200 }, { gp = 500 } })
end)

osr.test("special_loot: a slain elephant yields two tusks to sell", function(t)
  local hero = t:character()
  t:dice { special_loot = { 3, 4 } }
  t:monster("elephant"):kill()
  t:send("wait")
  t:send("take_treasure", { feature_id = "pile" })
  t:expect(hero, { valuables = 2 })
  t:expect(t:shows("Tusk"), true)
end)

osr.test("special_loot: a hive holds honey that heals", function(t)
  local hero = meetings.lair(t, "killer_bee", 1)
  t:send("end_encounter", { outcome = "departed", resolve_area = true })
  t:send("take_treasure", { feature_id = "pile" })
  hero:set_hp(10)
  t:dice { heal = 3 }
  t:send("take_action", { source = hero, action = "honey" })
  t:expect({ hero.hp, hero:has("honey") == nil }, { 13, true })
end)
