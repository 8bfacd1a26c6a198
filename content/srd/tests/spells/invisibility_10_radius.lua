local casting = osr.import("casting")
local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("invisibility_10_radius: can be centred on a stranger", function(t)
  local mab = grounds.enter(t, maps.corridor, { spells = "invisibility_10_radius" })
  local ogre = t:monster("ogre", { distance = 100 })
  t:round { source = mab, spell = "invisibility_10_radius", target = ogre }
  t:expect({ ogre:is("invisible"), mab:is("invisible") }, { true, false })
end)

osr.test("invisibility_10_radius: invisibility hides a group, and each reappears alone", function(t)
  local mab, ann = casting.caster(t), t:character()
  mab:cast("invisibility_10_radius", { targets = { mab, ann } })
  t:round { source = ann, target = t:monster("ogre", { hp = 30 }) }
  t:expect({ mab:is("invisible"), ann:is("invisible") }, { true, false })
end)

osr.test("invisibility_10_radius: one who strays from the group's invisibility reappears", function(t)
  local mab, ann = casting.caster(t), t:character()
  mab:cast("invisibility_10_radius", { targets = { mab, ann } })
  t:monster("green_slime", { distance = 100 })
  ann:move(30)
  t:round()
  t:expect({ mab:is("invisible"), ann:is("invisible") }, { true, false })
end)

osr.test("invisibility_10_radius: takes everyone within 10' of the one who is named", function(t)
  local ann, bo, mab = grounds.enter(t, maps.open_road, { class = "fighter" }, {}, { class = "magic_user", level = 10, spells = "invisibility_10_radius" })
  t:monster("yellow_mould", { distance = 200 })
  bo:move(30)
  t:round { source = mab, spell = "invisibility_10_radius", target = mab }
  t:expect({ ann:is("invisible"), bo:is("invisible") }, { true, false })
  t:expect_event("effect_attached", {}, 2)
end)

osr.test("invisibility_10_radius: one who is sent away reappears", function(t)
  local bo, mab, ann = grounds.enter(t, maps.open_road, { spells = "dimension_door" }, {}, {})
  mab:cast("invisibility_10_radius", { targets = { mab, ann } })
  t:send("cast_spell", { source = bo, spell = "dimension_door", target = ann, args = { east = 50 } })
  t:expect({ ann.away, ann:is("invisible"), mab:is("invisible") }, { true, false, true })
end)
