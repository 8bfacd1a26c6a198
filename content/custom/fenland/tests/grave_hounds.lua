local scenes = osr.import("scenes")

---@param t Test
---@param mab Creature
---@param count integer
---@return Creature[]
local function call(t, mab, count)
  t:dice { call_grave_hounds = count }
  t:round { source = mab, spell = "call_grave_hounds" }
  return game:find { only = "grave_hound" }
end

osr.test("1d3 hounds join the party's side, and can be attacked", function(t)
  local mab = scenes.mage(t, "call_grave_hounds")
  scenes.dummy(t)
  local hounds = call(t, mab, 3)
  t:expect(#hounds, 3)
  t:expect(hounds[1], { side = "party", ac = 7, hd = 1, morale = 12 })
  mab:attach("invisible")
  local ogre = t:monster("ogre")
  t:round()
  t:round()
  local victim = t:events("attack_rolled", { attacker_id = ogre })[1].defender_id
  t:expect(victim == hounds[1].id or victim == hounds[2].id or victim == hounds[3].id, true)
end)

osr.test("from the next round a hound bites the foe in reach with the fewest hit points", function(t)
  local mab = scenes.mage(t, "call_grave_hounds")
  scenes.dummy(t)
  local weak = scenes.dummy(t)
  weak:set_hp(20)
  scenes.dummy(t, 200):set_hp(1)
  local hound = call(t, mab, 1)[1]
  t:expect_event("attack_rolled", {}, 0)
  t:round()
  t:expect(t:events("attack_rolled"), { { attacker_id = hound, defender_id = weak, attack_name = "bite" } })
end)

osr.test("a hound vanishes after acting for 6 rounds", function(t)
  local mab = scenes.mage(t, "call_grave_hounds")
  scenes.dummy(t)
  local hound = call(t, mab, 1)[1]
  for _ = 1, 6 do
    t:expect_event("creature_vanished", {}, 0)
    t:round()
  end
  t:expect_event("attack_rolled", { attacker_id = hound }, 6)
  t:expect_event("creature_vanished", { target_id = hound })
end)

osr.test("the hounds vanish when the caster dies", function(t)
  local mab = scenes.mage(t, "call_grave_hounds")
  t:character()
  scenes.dummy(t)
  call(t, mab, 2)
  mab:kill()
  t:expect_event("creature_vanished", {}, 2)
end)

osr.test("the hounds take no share of XP", function(t)
  t:rules { xp_award_timing = "immediate" }
  local mab = scenes.mage(t, "call_grave_hounds")
  local before, foe = mab.xp, scenes.dummy(t)
  call(t, mab, 3)
  foe:kill()
  t:expect(mab, { xp = before + 20 })
end)
