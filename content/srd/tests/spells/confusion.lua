local casting = osr.import("casting")
local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("confusion: the confused stand idle, strike their own, or strike the caster", function(t)
  local mab = casting.caster(t)
  local orcs = t:monster("orc", { count = 2, hp = 30 }).group
  mab:cast("confusion", { targets = orcs })
  t:dice { confusion = { 7, 7 } }
  t:round()
  t:expect_event("attack_rolled", {}, 0)
  t:dice { confusion = { 10, 3 } }
  t:round()
  t:expect_event("attack_rolled", { attacker_id = orcs[1], defender_id = orcs[2] })
  t:expect_event("attack_rolled", { attacker_id = orcs[2], defender_id = mab })
end)

osr.test("confusion: a confused ogre that saves acts freely", function(t)
  local mab = casting.caster(t)
  local ogre = t:monster("ogre")
  mab:cast("confusion", { targets = { ogre } })
  t:dice { save = 20 }
  t:round()
  t:expect_event("attack_rolled", { attacker_id = ogre })
end)

osr.test("confusion: on a 2-5 the caster's own friend strikes the caster's side", function(t)
  local mab, ann = grounds.enter(t, maps.open_road, {}, {})
  t:monster("yellow_mould", { distance = 200 })
  mab:cast("confusion", { targets = ann })
  t:dice { confusion = 3 }
  t:round()
  t:expect_event("attack_rolled", { attacker_id = ann, defender_id = mab })
end)
