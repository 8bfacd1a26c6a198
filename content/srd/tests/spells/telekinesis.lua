local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("telekinesis: a thing goes where it is sent, at 20' a round", function(t)
  local mage = grounds.enter(t, maps.bare_hall, { spells = "telekinesis" })
  game.cell:drop("crowbar")
  local start = game.round
  t:send("cast_spell", { source = mage, spell = "telekinesis", target = game.cell, args = { to = maps.east(40) } })
  t:expect({ game.cell.treasure, maps.east(40).treasure[1].items, game.round - start }, { {}, { "crowbar" }, 3 })
end)

osr.test("telekinesis: lifts a foe 20' a round, and drops it after 6 rounds", function(t)
  local mage = grounds.enter(t, maps.open_road, { spells = "telekinesis" })
  grounds.step(t)
  local orc = t:monster("orc", { hp = 30, distance = 60 })
  t:dice { save = 1, damage = 14 }
  t:round { source = mage, spell = "telekinesis", target = orc }
  for _, way in ipairs { "up", "up", "away" } do t:round { source = mage, action = "telekinesis.move", args = { way = way } } end
  t:expect(orc, { position = 80, hp = 30 })
  t:round()
  t:round()
  t:expect(orc.hp, 16)
end)
