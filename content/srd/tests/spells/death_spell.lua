local casting = osr.import("casting")
local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("death_spell: a death spell spares the undead and the mighty", function(t)
  local mab = casting.caster(t)
  local orc, zombie, giant = t:monster("orc"), t:monster("zombie"), t:monster("hill_giant")
  t:dice { save = 1 }
  mab:cast("death_spell", { targets = { orc, zombie, giant } })
  t:expect({ orc.alive, zombie.alive, giant.alive }, { false, true, true })
  t:expect_event("saving_throw_rolled", {}, 1)
end)

osr.test("death_spell, confusion: those who are named must fit in the area", function(t)
  local mab = grounds.enter(t, maps.open_road, { spells = { "confusion", "death_spell" } })
  local orcs = { t:monster("orc", { distance = 10 }), t:monster("orc", { distance = 80 }) }
  for _, orc in ipairs(orcs) do orc:attach("paralysed") end
  t:monster("yellow_mould", { distance = 200 })
  t:round { source = mab, spell = "confusion", targets = orcs }
  t:expect({ orcs[1]:is("confused"), orcs[2]:is("confused") }, { true, false })
  t:dice { save = 1 }
  t:round { source = mab, spell = "death_spell", targets = orcs }
  t:expect({ orcs[1].alive, orcs[2].alive }, { false, true })
  t:expect_event("saving_throw_rolled", {}, 1)
end)
