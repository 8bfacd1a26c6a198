local casting = osr.import("casting")
local scenes = osr.import("scenes")

osr.test("charm_person: the charmed take orders only in a language that they know", function(t)
  local mab = scenes.bearer(t, { class = "elf" })
  local orc, kobold = t:monster("orc"), t:monster("kobold")
  t:dice { save = { 1, 1 } }
  mab:cast("charm_person", { targets = { orc, kobold } })
  t:expect(t:round { source = kobold, action = "hold" }, { code = "battle.declaration.roster_mismatch" })
  t:round { source = orc, action = "hold" }
  t:expect({ orc.position, kobold.position > 5 }, { 0, true })
end)

for _, bond in ipairs { "charm", "controlled" } do
  osr.test("charm_person: one under " .. bond .. " refuses to destroy itself", function(t)
    local ann = t:character { hp = 90 }
    t:monster("yellow_mould", { distance = 100 })
    local mage = game:spawn { class = "magic_user", level = 4, side = "party" }[1]
    mage:attach { extends = bond, tags = "under_orders" }
    mage:gain { spell = { "magic_missile", "fire_ball" } }
    local refused = { reason = "It will not be made to destroy itself." }
    t:expect(t:round { source = mage, target = mage }, refused)
    t:expect(t:round { source = mage, spell = "magic_missile", target = mage }, refused)
    t:round { source = mage, spell = "magic_missile", target = ann }
    game.cell:attach { extends = "cloudkill", state = { low = 20, high = 50, drift = 0 } }
    t:round { source = mage, action = "move", move = "close", target = game:find { side = "monsters" }[1] }
    t:expect(mage.position, 19)
  end)
end

osr.test("charm_person: a charmed orc fights for the caster", function(t)
  local mab = casting.caster(t)
  local orc, ogre = t:monster("orc", { hp = 8 }), t:monster("ogre", { hp = 30 })
  t:dice { save = 1 }
  mab:cast("charm_person", { targets = { orc } })
  t:round()
  t:expect_event("attack_rolled", { attacker_id = orc, defender_id = ogre })
end)

osr.test("charm_person: a charm outlasts the battle, and is shaken off after a week", function(t)
  local mab = t:character { class = "magic_user", spells = "charm_person", carried = "rations_iron" }
  local orc = t:monster("orc")
  t:dice { save = 1 }
  t:round { source = mab, spell = "charm_person", target = orc }
  t:expect(game.mode, "exploring")
  t:send("travel_to_town")
  game:pass_time("6 days")
  t:expect(orc, { side = "party" })
  t:dice { save = 20 }
  game:pass_time("1 day")
  t:expect_event("condition_removed", { condition = "charmed" })
end)
