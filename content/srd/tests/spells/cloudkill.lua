local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("cloudkill: kills the weak, hurts the strong and drifts on 20' a round", function(t)
  local mage = grounds.enter(t, maps.open_road, { spells = "cloudkill" })
  local orc, giant, far = t:monster("orc", { hp = 5, distance = 30 }), t:monster("hill_giant", { hp = 30, distance = 30 }), t:monster("ogre", { hp = 20, distance = 50 })
  for _, foe in ipairs { orc, giant, far } do foe:attach("paralysed") end
  t:dice { save = { 1, 20 } }
  t:round { source = mage, spell = "cloudkill" }
  t:expect({ orc.alive, giant.hp, far.hp, mage.hp }, { false, 29, 20, 60 })
  t:round()
  t:expect({ giant.hp, far.hp }, { 28, 19 })
end)

osr.test("cloudkill: rolls down a corridor, and lies at its end for 6 turns", function(t)
  local mage = grounds.enter(t, maps.open_road, { spells = "cloudkill" })
  t:send("turn_party", { facing = "east" })
  t:send("cast_spell", { source = mage, spell = "cloudkill" })
  game:pass_time("3 rounds")
  game:move("1")
  t:expect({ mage.hp, game.cell:effect("cloudkill").remaining }, { 59, 356 })
end)

osr.test("cloudkill: spares what gas cannot harm", function(t)
  local mab = grounds.enter(t, maps.open_road, { spells = "cloudkill" })
  local golem = t:monster("wood_golem", { hp = 9, distance = 30 })
  golem:attach { prevents = "moving" }
  t:round { source = mab, spell = "cloudkill" }
  t:expect(golem.hp, 9)
end)
