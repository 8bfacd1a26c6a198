local casting = osr.import("casting")
local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("remove_fear/remove, remove_fear/reverse/frighten: magical fear ends only on a save, helped by the caster's level", function(t)
  local mab, ann = casting.caster(t, "cleric"), t:character()
  t:dice { save = { 1, 2, 6 } }
  mab:cast("remove_fear", { reversed = true, targets = { ann } })
  mab:cast("remove_fear", { targets = { ann } })
  t:expect(ann:is("afraid"), true)
  mab:cast("remove_fear", { targets = { ann } })
  t:expect(ann:is("afraid"), false)
end)

osr.test("remove_fear/remove: ordinary fear ends with no save", function(t)
  local mab, ann = casting.caster(t, "cleric"), t:character()
  ann:attach("afraid")
  mab:cast("remove_fear", { targets = { ann } })
  t:expect_event("condition_removed", { condition = "afraid" })
  t:expect_event("saving_throw_rolled", {}, 0)
end)

osr.test("remove_fear/remove: fear from a wand is magical", function(t)
  local mab = grounds.enter(t, maps.open_road, { carried = "wand_of_fear" })
  local ogre = t:monster("ogre", { distance = 20 })
  ogre:attach { prevents = "moving" }
  t:monster("yellow_mould", { distance = 200 })
  t:dice { save = { 1, 1 } }
  t:round { source = mab, item = mab:has("wand"), target = ogre }
  mab:cast("remove_fear", { level = 1, targets = ogre })
  t:expect(ogre:is("afraid"), true)
end)

osr.test("remove_fear/remove: ends a mummy's terror", function(t)
  local mab, ann = grounds.enter(t, maps.open_road, { class = "cleric" }, {})
  ann:attach("terrified")
  mab:cast("remove_fear", { targets = ann })
  t:expect(ann.able, true)
end)
