local caster = osr.import("casting").caster

for _, case in ipairs {
  { spell = "hold_person_c", mode = "individual", foe = "orc", gives = "paralysed", modifier = -2 },
  { spell = "hold_person_c", mode = "group", foe = "orc", gives = "paralysed", modifier = 0 },
  { spell = "hold_person_mu", mode = "individual", foe = "orc", gives = "paralysed", modifier = -2 },
  { spell = "hold_person_mu", mode = "group", foe = "orc", gives = "paralysed", modifier = 0 },
  { spell = "hold_monster", mode = "individual", foe = "owl_bear", gives = "paralysed", modifier = -2 },
  { spell = "hold_monster", mode = "group", foe = "owl_bear", gives = "paralysed", modifier = 0 },
  { spell = "feeblemind", mode = "feeblemind", foe = "medium", gives = "feebleminded", modifier = -4 },
  { spell = "charm_monster", mode = "individual", foe = "owl_bear", gives = "charmed", modifier = 0 },
  { spell = "charm_monster", mode = "group", foe = "normal_wolf", gives = "charmed", modifier = 0 },
} do
  osr.test((case.spell == "feeblemind" and case.spell or case.spell .. "/" .. case.mode) .. ": takes the living, and spares a zombie", function(t)
    local mab = caster(t)
    local foe, zombie = t:monster(case.foe), t:monster("zombie")
    t:dice { save = 1 }
    mab:cast(case.spell, { mode = case.mode, targets = { zombie } })
    mab:cast(case.spell, { mode = case.mode, targets = { foe } })
    t:expect({ foe:is(case.gives), zombie:is(case.gives) }, { true, false })
    t:expect_event("saving_throw_rolled", { modifier = case.modifier }, 1)
  end)
end

osr.test("charm_person: a charmed orc fights for the caster", function(t)
  local mab = caster(t)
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

osr.test("sleep/single_4_plus, sleep/hd_budget: sleep takes the weak, or one ogre", function(t)
  local mab = caster(t)
  local orc, ogre = t:monster("orc"), t:monster("ogre")
  mab:cast("sleep", { mode = "hd_budget", targets = { orc, ogre } })
  t:expect({ orc:is("asleep"), ogre:is("asleep") }, { true, false })
  mab:cast("sleep", { mode = "single_4_plus", targets = { ogre } })
  t:expect(ogre:is("asleep"), true)
end)

osr.test("remove_fear/remove, remove_fear/reverse/frighten: magical fear ends only on a save, helped by the caster's level", function(t)
  local mab, ann = caster(t, "cleric"), t:character()
  t:dice { save = { 1, 2, 6 } }
  mab:cast("remove_fear", { reversed = true, targets = { ann } })
  mab:cast("remove_fear", { targets = { ann } })
  t:expect(ann:is("afraid"), true)
  mab:cast("remove_fear", { targets = { ann } })
  t:expect(ann:is("afraid"), false)
end)

osr.test("remove_fear/remove: ordinary fear ends with no save", function(t)
  local mab, ann = caster(t, "cleric"), t:character()
  ann:attach("afraid")
  mab:cast("remove_fear", { targets = { ann } })
  t:expect_event("condition_removed", { condition = "afraid" })
  t:expect_event("saving_throw_rolled", {}, 0)
end)

osr.test("snake_charm: snake charm stills a Hit Die of snakes for each level", function(t)
  local mab = caster(t, "cleric")
  local vipers = t:monster("pit_viper", { count = 3 }).group
  mab:cast("snake_charm", { level = 5, targets = vipers })
  t:dice { attack = 1 }
  t:round()
  t:expect(t:events("attack_rolled"), { { attacker_id = vipers[3] } })
end)

osr.test("confusion: the confused stand idle, strike their own, or strike the caster", function(t)
  local mab = caster(t)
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
  local mab = caster(t)
  local ogre = t:monster("ogre")
  mab:cast("confusion", { targets = { ogre } })
  t:dice { save = 20 }
  t:round()
  t:expect_event("attack_rolled", { attacker_id = ogre })
end)

osr.test("bless/battle: bless declared in battle reaches the named friends who are not yet in melee", function(t)
  local mab, ann = t:character { class = "cleric", level = 4, hp = 30, spells = "bless" }, t:character()
  t:monster("green_slime", { distance = 100 })
  t:round { source = mab, spell = "bless", targets = { mab, ann } }
  t:expect({ mab:is("bless"), ann:is("bless") }, { true, true })
end)

osr.test("sword_plus_2_charm_person: a sword of charm person works three times a week, resisted or not", function(t)
  local ann = t:character { hp = 90, equipped = "sword_plus_2_charm_person" }
  local orc = t:monster("orc", { count = 2 })
  local other = orc.group[2]
  t:dice { save = { 20, 20, 1 } }
  for _ = 1, 3 do t:round { source = ann, item = ann:has("sword"), target = orc } end
  t:expect(orc, { side = "party" })
  t:expect(t:round { source = ann, item = ann:has("sword"), target = other }, { code = "items.use.no_effect" })
end)

osr.test("hold_person_c/individual: takes an adventurer of any level, and no monster above 4+1 HD", function(t)
  local mab, ann = caster(t), t:character { level = 9 }
  local chief = game:spawn { monster = "orc", side = "party", with = { hd = 5, abilities = false } }[1]
  t:dice { save = 1 }
  mab:cast("hold_person_c", { targets = { chief, ann } })
  t:expect({ chief.able, ann.able }, { true, false })
end)
