local grounds = osr.import("grounds")

local corridor = grounds.crossing({ tags = "earth" })

osr.test("floating_disc: bears the caster's own coins once they are put down and taken up", function(t)
  local mab = grounds.enter(t, corridor, { spells = "floating_disc", gp = 1500 })
  t:send("cast_spell", { source = mab, spell = "floating_disc" })
  t:send("drop_items", { source = mab, coins = { gp = 1400 } })
  t:send("take_treasure", { feature = "pile" })
  t:expect(mab, { gp = 1500, load = 100 })
  game:pass_time("6 turns")
  t:expect(mab, { gp = 100 })
end)

osr.test("haste: quickens a stranger", function(t)
  local mab = grounds.enter(t, corridor, { spells = "haste" })
  local ogre = t:monster("ogre", { distance = 200 })
  t:round { source = mab, spell = "haste", target = ogre }
  t:expect(ogre, { movement = 180 })
end)

for mode, aim in pairs {
  object = function() return { args = { item = "dagger" } } end,
  dropped = function() return { target = game.cell } end,
} do
  osr.test("invisibility/" .. mode .. ": hides a thing that lies on the floor", function(t)
    local mab = grounds.enter(t, corridor, { spells = "invisibility", carried = "dagger" })
    t:send("drop_items", { source = mab, item = "dagger" })
    local cast = aim()
    cast.source, cast.spell, cast.mode = mab, "invisibility", mode
    t:send("cast_spell", cast)
    t:expect(t:send("take_treasure", { feature = "pile" }), { code = "exploration.feature.unknown" })
  end)
end

osr.test("potion_of_speed: two searches take one turn", function(t)
  local ann = grounds.enter(t, corridor, { class = "elf", carried = "potion_of_speed" })
  t:send("use_item", { source = ann, item = ann:has("potion") })
  for _, kind in ipairs { "secret_doors", "room_traps" } do t:send("search", { source = ann, kind = kind }) end
  t:expect(game.round, 60)
end)

for _, id in ipairs { "ghoul", "thoul" } do
  osr.test("paralysis: a " .. id .. "'s next claw is for someone else", function(t)
    t:character { hp = 50 }
    t:character { hp = 50 }
    local beast = t:monster(id)
    beast:become(id, { attacks = "2 x claw (1d3 + paralysis)" })
    t:dice { attack = { 20, 1 }, save = 1 }
    t:round()
    local claws = t:events("attack_rolled")
    t:expect({ #claws, claws[1].defender_id ~= claws[2].defender_id }, { 2, true })
  end)
end

osr.test("invisibility_10_radius: can be centred on a stranger", function(t)
  local mab = grounds.enter(t, corridor, { spells = "invisibility_10_radius" })
  local ogre = t:monster("ogre", { distance = 100 })
  t:round { source = mab, spell = "invisibility_10_radius", target = ogre }
  t:expect({ ogre:is("invisible"), mab:is("invisible") }, { true, false })
end)

osr.test("sleep, wakeable, wake: a friend can wake a sleeper, in battle or out of it", function(t)
  local mab, ann = grounds.enter(t, corridor, {}, { hp = 90 })
  mab:cast("sleep", { mode = "hd_budget", targets = ann })
  t:expect(ann:is("asleep"), true)
  t:send("take_action", { source = ann, action = "wakeable" })
  t:expect(ann:is("asleep"), false)
  t:monster("ogre", { distance = 200 })
  mab:cast("sleep", { mode = "hd_budget", targets = ann })
  t:round { source = mab, action = "wake", target = ann }
  t:expect(ann:is("asleep"), false)
end)

for spell, order in pairs { confusion = {}, remove_fear = { reversed = true } } do
  osr.test("undead: " .. spell .. " has no mind to work on", function(t)
    local caster = grounds.enter(t, corridor, { class = order.reversed and "cleric" or "magic_user", spells = spell })
    local zombie = t:monster("zombie", { distance = 100 })
    zombie:attach { modify = { save = -20 } }
    t:round { source = caster, spell = spell, reversed = order.reversed, target = zombie }
    t:expect(zombie:is { "confused", "afraid" }, false)
  end)
end

osr.test("riding: a flying beast is no place to shoot or cast from", function(t)
  local elf = grounds.enter(t, corridor, { class = "elf", equipped = "short_bow", spells = "shield" })
  local steed = game:spawn { monster = "hippogriff", side = "party" }[1]
  steed:attach { abilities = { rideable = { flying = true } } }
  t:send("take_action", { source = steed, action = "rideable.ride", target = elf })
  local ogre = t:monster("ogre", { hp = 90, distance = 90 })
  t:expect(t:round { source = elf, spell = "shield" }, { code = "rule.refused" })
  t:round { source = elf, target = ogre }
  t:expect_event("attack_rolled", { attacker_id = elf, modifier = -4 })
end)

osr.test("scroll_of_protection_from_undead: cannot be read by the blind", function(t)
  local ann = t:character { carried = "scroll_of_protection_from_undead" }
  t:enter()
  ann:attach { condition = "blind", light = 30 }
  t:expect(t:send("use_item", { source = ann, item = ann:has("scroll") }), { code = "rule.refused" })
end)

osr.test("girdle_of_giant_strength: doubles a blow of the bare hands", function(t)
  local ann, ogre = t:character { hp = 90, equipped = "girdle_of_giant_strength" }, t:monster("ogre", { hp = 20 })
  t:dice { attack = 19, damage = 2 }
  t:round { source = ann, target = ogre }
  t:expect(ogre, { hp = 16 })
end)

osr.test("dispel_magic: reaches a spell on a thing that lies on the floor", function(t)
  local mab = grounds.enter(t, corridor, { spells = { "invisibility", "dispel_magic" }, carried = "dagger" })
  t:send("drop_items", { source = mab, item = "dagger" })
  t:send("cast_spell", { source = mab, spell = "invisibility", mode = "dropped", target = game.cell })
  t:send("cast_spell", { source = mab, spell = "dispel_magic", target = game.cell })
  t:send("take_treasure", { feature = "pile" })
  t:expect(mab.items, { "dagger" })
end)
