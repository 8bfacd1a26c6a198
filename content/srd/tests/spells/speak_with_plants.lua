local manor = osr.import("manor")

osr.test("speak_with_plants/normal: a thicket lets the party by, and tells who lairs beside it", function(t)
  t:adventure { levels = { ["1"] = {
    map = "+---+---+---+\n| @   ~   1 |\n+---+---+---+", terrain = { ["~"] = "overgrowth" },
    areas = { ["1"] = { encounter = "ogre" } }, wandering = { chance = 0 },
  } } }
  local seer = t:character { class = "cleric", level = 7, spells = "speak_with_plants" }
  t:enter()
  t:expect(t:send("move_party", { direction = "east" }), { accepted = false })
  t:send("cast_spell", { source = seer, spell = "speak_with_plants" })
  manor.told(t, "Ogre, 20' to the east")
  t:send("move_party", { direction = "east" })
  t:send("move_party", { direction = "west" })
  game:pass_time("4 turns")
  t:expect(t:send("move_party", { direction = "east" }), { accepted = false })
end)

osr.test("speak_with_plants/monstrous: rerolls a plant's reaction, and can end a fight", function(t)
  local seer = manor.visit(t, { class = "cleric", spells = "speak_with_plants" })
  local treant = t:monster("treant", { distance = 30 })
  t:dice { reaction = { 4, 12 }, initiative = { 6, 1 } }
  t:send("cast_spell", { source = seer, spell = "speak_with_plants", mode = "monstrous" })
  t:expect(game.mode, "battle")
  t:round { source = seer, action = "speak_with_plants", target = treant }
  t:expect(game.mode, "exploring")
end)
