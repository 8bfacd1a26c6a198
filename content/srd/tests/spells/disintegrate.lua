local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("disintegrate/kill: leaves nothing to raise, but spares the enchanted", function(t)
  local mage, ann = grounds.enter(t, maps.cellar, { spells = { "disintegrate", "disintegrate" } }, { equipped = "sword" })
  t:dice { save = 1 }
  t:send("cast_spell", { source = mage, spell = "disintegrate", target = ann })
  t:expect(ann, { death = { permanent = true }, items = {} })
  local golem = t:monster("bone_golem")
  t:round { source = mage, spell = "disintegrate", target = golem }
  t:expect(golem.alive, true)
end)

osr.test("disintegrate/object: destroys a door, a wall or a mundane item", function(t)
  local mage = grounds.enter(t, maps.cellar, { carried = { "dagger", "dagger_plus_1" } })
  local function destroy(args)
    mage:gain { spell = "disintegrate" }
    t:send("cast_spell", { source = mage, spell = "disintegrate", mode = "object", args = args })
  end
  destroy { item = mage:has("dagger_plus_1") }
  destroy { item = "dagger" }
  t:expect(mage.items, { "dagger_plus_1" })
  destroy { side = "east" }
  destroy { side = "east" }
  grounds.step(t)
  grounds.step(t)
  t:expect(game.area, "2")
end)

osr.test("disintegrate/object: takes the first mundane thing from a floor in sight", function(t)
  local mage = grounds.enter(t, maps.bare_hall, { level = 12, spells = "disintegrate" })
  for _, id in ipairs { "dagger_plus_1", "crowbar", "rope" } do maps.east(40):drop(id) end
  t:send("cast_spell", { source = mage, spell = "disintegrate", mode = "dropped", target = maps.east(40) })
  t:expect(maps.east(40).treasure[1].items, { "dagger_plus_1", "rope" })
end)

osr.test("disintegrate/kill: a troll does not rise", function(t)
  local mab = grounds.enter(t, maps.open_road, { spells = "disintegrate" })
  local troll = t:monster("troll")
  t:monster("yellow_mould", { distance = 200 })
  t:dice { save = 1 }
  t:round { source = mab, spell = "disintegrate", target = troll }
  for _ = 1, 13 do t:round() end
  t:expect(troll.alive, false)
end)

osr.test("disintegrate/object: takes a weapon from a foe's hand", function(t)
  local mab = grounds.enter(t, maps.open_road, { spells = "disintegrate" })
  local orc = t:monster("orc", { distance = 60 })
  orc:outfit("sword")
  t:round { source = mab, spell = "disintegrate", mode = "dropped", target = orc }
  t:expect(orc, { alive = true, items = {} })
end)
