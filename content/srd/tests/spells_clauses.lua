local grounds = osr.import("grounds")

local hall = grounds.crossing({ tags = "open_sky" }, 6)

osr.test("cure_light_wounds/heal, cure_serious_wounds/heal, stone_to_flesh/reverse/petrify: only the living are affected", function(t)
  local mab = grounds.enter(t, hall)
  local zombie = t:monster("zombie", { hp = 9 })
  zombie:damage(5)
  mab:cast("cure_light_wounds", { targets = zombie })
  mab:cast("cure_serious_wounds", { targets = zombie })
  mab:cast("stone_to_flesh", { reversed = true, targets = zombie })
  t:expect(zombie.hp, 4)
  t:expect_event("saving_throw_rolled", {}, 0)
end)

osr.test("anti_magic_shell: keeps out a cloudkill and a web", function(t)
  local mab, bo = grounds.enter(t, hall, {}, { hp = 30, level = 6 })
  mab:cast("anti_magic_shell")
  bo:cast("web", { targets = game.cell })
  game.cell:attach("cloudkill")
  game:pass_time("1 round")
  t:expect({ mab.hp, mab:is("entangled"), bo.hp, bo:is("entangled") }, { 60, false, 29, true })
end)

osr.test("cloudkill: spares what gas cannot harm", function(t)
  local mab = grounds.enter(t, hall, { spells = "cloudkill" })
  local golem = t:monster("wood_golem", { hp = 9, distance = 30 })
  golem:attach { prevents = "moving" }
  t:round { source = mab, spell = "cloudkill" }
  t:expect(golem.hp, 9)
end)

osr.test("confusion: on a 2-5 the caster's own friend strikes the caster's side", function(t)
  local mab, ann = grounds.enter(t, hall, {}, {})
  t:monster("yellow_mould", { distance = 200 })
  mab:cast("confusion", { targets = ann })
  t:dice { confusion = 3 }
  t:round()
  t:expect_event("attack_rolled", { attacker_id = ann, defender_id = mab })
end)

osr.test("dispel_evil/ward: meets a monster as it comes within 30', before it can strike", function(t)
  local mab = grounds.enter(t, hall, { class = "cleric", spells = "dispel_evil" })
  local wraith = t:monster("wraith", { distance = 40 })
  t:dice { save = 1 }
  t:round { source = mab, spell = "dispel_evil", mode = "ward" }
  t:expect_event("creature_vanished", { target_id = wraith })
  t:expect_event("attack_rolled", {}, 0)
end)

osr.test("dispel_evil/ward: one who saves as it closes does not strike", function(t)
  local mab = grounds.enter(t, hall, { class = "cleric", spells = "dispel_evil" })
  t:monster("wraith", { distance = 40 })
  t:dice { save = 20 }
  t:round { source = mab, spell = "dispel_evil", mode = "ward" }
  t:expect_event("attack_rolled", {}, 0)
end)

osr.test("hallucinatory_terrain: a giant is not turned back, and ends it", function(t)
  local mab = grounds.enter(t, hall, { hp = 200, spells = "hallucinatory_terrain" })
  local giant = t:monster("hill_giant", { distance = 30 })
  t:round { source = mab, spell = "hallucinatory_terrain", target = game.cell:step("east") }
  t:expect({ giant.in_melee, #game.effects }, { true, 0 })
end)

osr.test("detect_evil_c: a hostile centaur means harm", function(t)
  local mab = grounds.enter(t, hall, { class = "cleric" })
  mab:attach { light = 30 }
  mab:cast("detect_evil_c")
  t:monster("centaur", { distance = 100 })
  t:round()
  t:expect(t:shows("means harm"), true)
end)

osr.test("detect_evil_c: picks out those who think from two hordes", function(t)
  local mab = grounds.enter(t, hall, { class = "cleric" })
  mab:attach { light = 30 }
  t:monster("goblin", { count = 100, distance = 100 })
  t:monster("skeleton", { count = 100, distance = 100 })
  t:send("engage_battle")
  mab:cast("detect_evil_c")
  t:expect({ t:shows("Goblin 1, 100' away: it means harm"), t:shows("Skeleton 1, 100' away") }, { true, false })
end)

osr.test("insect_plague: is refused to a caster who is not under the sky", function(t)
  local mab = grounds.enter(t, hall, { class = "cleric", spells = "insect_plague" })
  t:expect(t:send("cast_spell", { source = mab, spell = "insect_plague", target = game.cell:step("east") }), { reason = "It needs open sky." })
end)

osr.test("invisibility_10_radius: takes everyone within 10' of the one who is named", function(t)
  local ann, bo, mab = grounds.enter(t, hall, { class = "fighter" }, {}, { class = "magic_user", level = 10, spells = "invisibility_10_radius" })
  t:monster("yellow_mould", { distance = 200 })
  bo:move(30)
  t:round { source = mab, spell = "invisibility_10_radius", target = mab }
  t:expect({ ann:is("invisible"), bo:is("invisible") }, { true, false })
  t:expect_event("effect_attached", {}, 2)
end)

osr.test("invisibility_10_radius: one who is sent away reappears", function(t)
  local bo, mab, ann = grounds.enter(t, hall, { spells = "dimension_door" }, {}, {})
  mab:cast("invisibility_10_radius", { targets = { mab, ann } })
  t:send("cast_spell", { source = bo, spell = "dimension_door", target = ann, args = { east = 50 } })
  t:expect({ ann.away, ann:is("invisible"), mab:is("invisible") }, { true, false, true })
end)

osr.test("light_c/cancel, light_c/reverse/cancel: one spell is ended, even on a thing that lies there", function(t)
  local mab = grounds.enter(t, hall, { class = "cleric", spells = "light_c", carried = "crowbar" })
  t:send("cast_spell", { source = mab, spell = "light_c", mode = "object", args = { item = "crowbar" } })
  game.cell:drop(mab:has("crowbar"))
  mab:cast("light_c", { mode = "cancel", reversed = true, targets = game.cell })
  t:expect(game.lit, false)
  for _ = 1, 2 do mab:cast("light_c", { mode = "darken", reversed = true, targets = game.cell }) end
  mab:cast("light_c", { mode = "cancel", targets = game.cell })
  t:expect(#game.effects, 1)
end)

osr.test("lower_water: very deep water is still too deep to wade", function(t)
  local mab = grounds.enter(t, grounds.crossing("very_deep_water"), { spells = "lower_water" }, { equipped = "plate_mail" })
  t:send("cast_spell", { source = mab, spell = "lower_water", target = game.cell:step("east") })
  t:expect(grounds.step(t), { accepted = false })
end)

osr.test("remove_fear/remove: fear from a wand is magical", function(t)
  local mab = grounds.enter(t, hall, { carried = "wand_of_fear" })
  local ogre = t:monster("ogre", { distance = 20 })
  ogre:attach { prevents = "moving" }
  t:monster("yellow_mould", { distance = 200 })
  t:dice { save = { 1, 1 } }
  t:round { source = mab, item = mab:has("wand"), target = ogre }
  mab:cast("remove_fear", { level = 1, targets = ogre })
  t:expect(ogre:is("afraid"), true)
end)

osr.test("remove_fear/remove: ends a mummy's terror", function(t)
  local mab, ann = grounds.enter(t, hall, { class = "cleric" }, {})
  ann:attach("terrified")
  mab:cast("remove_fear", { targets = ann })
  t:expect(ann.able, true)
end)

osr.test("resist_cold: covers foes within 30' too", function(t)
  local mab = grounds.enter(t, hall, { class = "cleric" })
  local near, far = t:monster("orc", { distance = 30, hp = 8 }), t:monster("orc", { distance = 40, hp = 8 })
  mab:cast("resist_cold")
  for _, orc in ipairs { near, far } do orc:damage(5, { type = "cold" }) end
  t:expect({ near.hp, far.hp, near:effect("resist_cold") }, { 8, 3, { kind = "resist_cold" } })
end)

osr.test("resist_fire: a wand's fire and a flaming sword still hurt", function(t)
  local mab, ann = grounds.enter(t, hall, { carried = "wand_of_fire_balls" }, { equipped = "sword_plus_1_flaming" })
  local ogre = t:monster("ogre", { hp = 90, distance = 100 })
  mab:cast("resist_fire", { targets = ogre })
  t:round { source = mab, item = mab:has("wand"), target = ogre }
  local hp = ogre.hp
  t:expect(hp < 90, true)
  t:round { source = ann, item = ann:has("sword") }
  t:dice { attack = 19 }
  ann:attack(ogre)
  t:expect(ogre.hp < hp, true)
end)

osr.test("raise_dead/destroy_undead: a vampire does not escape as gas", function(t)
  local mab = grounds.enter(t, hall, { class = "cleric" })
  local vampire = t:monster("vampire_7")
  t:dice { save = 1 }
  mab:cast("raise_dead", { mode = "destroy_undead", targets = vampire })
  t:expect(vampire.death, { permanent = true })
end)

osr.test("disintegrate/kill: a troll does not rise", function(t)
  local mab = grounds.enter(t, hall, { spells = "disintegrate" })
  local troll = t:monster("troll")
  t:monster("yellow_mould", { distance = 200 })
  t:dice { save = 1 }
  t:round { source = mab, spell = "disintegrate", target = troll }
  for _ = 1, 13 do t:round() end
  t:expect(troll.alive, false)
end)

osr.test("silence_15_radius/area: no beast can be spoken to", function(t)
  local mab = grounds.enter(t, hall, { class = "cleric" })
  mab:cast("speak_with_animals")
  mab:cast("silence_15_radius", { mode = "area", targets = game.cell })
  local wolf = t:monster("normal_wolf")
  t:expect(t:round { source = mab, action = "speak_with_animals.talk", target = wolf }, { reason = "No sound can be made there." })
end)

for _, spell in ipairs { "wall_of_stone", "wall_of_fire" } do
  osr.test(spell .. ": no gaze passes it", function(t)
    local mab = grounds.enter(t, hall, { spells = spell })
    mab:attach { light = 30 }
    local medusa = t:monster("medusa", { distance = 25 })
    medusa:attach { prevents = "moving" }
    mab:cast(spell, { targets = game.cell:edge("east") })
    t:round()
    t:expect_event("saving_throw_rolled", {}, 0)
    t:expect(mab:sees(medusa), false)
  end)
end

osr.test("conjure_elemental: one that is slain does not break free", function(t)
  local mab = grounds.enter(t, hall, { spells = "conjure_elemental" })
  t:send("cast_spell", { source = mab, spell = "conjure_elemental" })
  game:find { only = "elemental" }[1]:kill()
  t:expect({ game.mode, mab.movement }, { "exploring", 120 })
  t:expect_event("narrated", {}, 0)
end)

osr.test("snake_charm: a second casting has its own Hit Dice to spend", function(t)
  local mab = grounds.enter(t, hall, { class = "cleric" })
  local vipers = t:monster("pit_viper", { count = 3 }).group
  mab:cast("snake_charm", { level = 4, targets = vipers })
  game:pass_time("1 round")
  mab:cast("snake_charm", { level = 4, targets = vipers })
  t:expect(vipers[3]:is("snake_charm"), true)
end)

osr.test("invisibility: the unseen cannot be picked out by a spell", function(t)
  local mab = grounds.enter(t, hall, { level = 1, spells = "magic_missile" })
  local orc = t:monster("orc", { count = 2 })
  orc:attach("invisible")
  t:expect(t:round { source = mab, spell = "magic_missile", target = orc }, { accepted = false })
end)

osr.test("haste: doubles shots, and a monster's attacks", function(t)
  local mab = grounds.enter(t, hall, { class = "fighter", equipped = "short_bow" })
  local ogre = t:monster("ogre", { hp = 90, distance = 60 })
  mab:cast("haste", { targets = mab })
  ogre:cast("haste", { targets = ogre })
  t:round { source = mab, target = ogre }
  t:expect_event("attack_rolled", { attacker_id = mab }, 2)
  t:expect_event("attack_rolled", { attacker_id = ogre }, 2)
end)

osr.test("growth_of_animal: doubles a mule's load", function(t)
  local mab = grounds.enter(t, hall, { class = "cleric", gp = 7000 })
  local mule = game:spawn { monster = "mule", side = "party" }[1]
  mab:cast("growth_of_animal", { targets = mule })
  t:send("give_items", { source = mab, recipient = mule, coins = { gp = 4000 } })
  t:expect(mule.movement, 120)
  t:send("give_items", { source = mab, recipient = mule, coins = { gp = 3000 } })
  t:expect(mule.movement, 60)
end)

osr.test("wall_of_fire: a strong friend can still go through", function(t)
  local mab, ann = grounds.enter(t, hall, { spells = "wall_of_fire" }, { level = 5, hp = 40 })
  local orc = t:monster("orc", { distance = 30 })
  t:round { source = mab, spell = "wall_of_fire", target = game.cell:edge("east") }
  t:round { source = ann, action = "move", move = "close", target = orc }
  t:expect({ ann.in_melee, mab:sees(orc), orc:sees(mab) }, { true, true, false })
end)

osr.test("striking: the caster may say which weapon", function(t)
  local mab = grounds.enter(t, hall, { class = "cleric", spells = "striking", equipped = { "sling", "mace" } })
  t:send("cast_spell", { source = mab, spell = "striking", target = mab, args = { item = "mace" } })
  t:expect({ #assert(mab:has("sling")).effects, #assert(mab:has("mace")).effects }, { 0, 1 })
end)

osr.test("disintegrate/object: takes a weapon from a foe's hand", function(t)
  local mab = grounds.enter(t, hall, { spells = "disintegrate" })
  local orc = t:monster("orc", { distance = 60 })
  orc:outfit("sword")
  t:round { source = mab, spell = "disintegrate", mode = "dropped", target = orc }
  t:expect(orc, { alive = true, items = {} })
end)

osr.test("death_spell, confusion: those who are named must fit in the area", function(t)
  local mab = grounds.enter(t, hall, { spells = { "confusion", "death_spell" } })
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
