local casting = osr.import("casting")
local caster, lasts = casting.caster, casting.lasts

for spell, turns in pairs {
  protection_from_evil_c = 12, protection_from_evil_mu = 6,
  protection_from_evil_10_radius_c = 12, protection_from_evil_10_radius_mu = 12,
  protection_from_normal_missiles = 12, shield = 2, resist_fire = 2, haste = 3, mirror_image = 6,
} do
  osr.test(spell .. " runs out", function(t)
    local mab = caster(t)
    local aimed = spell == "protection_from_normal_missiles" or spell == "resist_fire" or spell == "haste"
    mab:cast(spell, { targets = aimed and { mab } or nil })
    lasts(t, mab, spell, turns)
  end)
end

for _, spell in ipairs { "c", "mu", "10_radius_c", "10_radius_mu" } do
  osr.test("protection_from_evil_" .. spell .. " bars the enchanted until they are attacked", function(t)
    local mab = caster(t)
    mab:cast("protection_from_evil_" .. spell)
    local gargoyle = t:monster("gargoyle")
    t:round()
    t:expect_event("attack_rolled", {}, 0)
    t:round { source = mab, target = gargoyle }
    t:expect_event("attack_rolled", { attacker_id = gargoyle, modifier = -1 })
  end)
end

osr.test("the wider protection from evil covers a friend", function(t)
  local mab, ann = caster(t), t:character { alignment = "lawful" }
  mab:cast("protection_from_evil_10_radius_mu")
  t:monster("orc"):attack(ann)
  t:expect_event("attack_rolled", { defender_id = ann, modifier = -1 })
end)

osr.test("shield gives AC 4 in melee", function(t)
  local mab = caster(t)
  mab:cast("shield")
  t:monster("orc"):attack(mab)
  t:expect_event("attack_rolled", { defender_ac = 4 })
end)

osr.test("resist fire stops common flames, and blunts a fire ball", function(t)
  local mab = caster(t)
  mab:cast("resist_fire", { targets = { mab } })
  mab:damage(5, { type = "fire" })
  t:expect(mab, { hp = 60 })
  t:dice { save = 1 }
  mab:cast("fire_ball", { level = 2, targets = { mab } })
  local rolls = t:events("damage_dealt")[2].rolls
  t:expect(mab, { hp = 60 - math.max(rolls[1] + rolls[2] - 2, 2) })
  t:expect_event("saving_throw_rolled", { modifier = 2 })
end)

osr.test("resist cold covers the party against cold alone", function(t)
  local mab, ann = caster(t), t:character()
  mab:cast("resist_cold")
  ann:damage(5, { type = "cold" })
  ann:damage(2, { type = "fire" })
  t:expect(ann, { hp = 8 })
  lasts(t, ann, "resist_cold", 6)
end)

osr.test("each attack costs a mirror image", function(t)
  local mab = caster(t)
  t:dice { mirror_image = 2 }
  mab:cast("mirror_image")
  local orc = t:monster("orc")
  for _ = 1, 3 do orc:attack(mab) end
  t:expect_event("attack_rolled", {}, 1)
  t:expect(mab:is("mirror_image"), false)
end)

osr.test("protection from normal missiles stops an arrow, and not a boulder", function(t)
  local mab = caster(t)
  mab:cast("protection_from_normal_missiles", { targets = { mab } })
  local ann = t:character { equipped = "short_bow" }
  local giant = t:monster("stone_giant", { distance = 60 })
  t:dice { attack = { 19, 19 }, damage = { 4, 9 } }
  ann:attack(mab, { with = ann:has("short_bow") })
  t:expect(mab, { hp = 60 })
  giant:attack(mab, { with = "boulder" })
  t:expect(mab, { hp = 51 })
end)

osr.test("the invisible are not attacked until they attack", function(t)
  local mab = caster(t)
  mab:cast("invisibility", { targets = { mab } })
  local ogre = t:monster("ogre", { hp = 30 })
  t:round()
  t:expect_event("attack_rolled", {}, 0)
  mab:attack(ogre)
  t:expect(mab:is("invisible"), false)
end)

osr.test("haste doubles movement and attacks", function(t)
  local mab = caster(t)
  mab:cast("haste", { targets = { mab } })
  t:expect(mab, { movement = 240 })
  t:round { source = mab, target = t:monster("ogre", { hp = 30 }) }
  t:expect_event("attack_rolled", { attacker_id = mab }, 2)
end)

osr.test("infravision reaches 60 feet for a day", function(t)
  local mab = caster(t)
  mab:cast("infravision", { targets = { mab } })
  t:expect(mab, { infravision = 60 })
  lasts(t, mab, "infravision", 144)
end)

osr.test("bless helps a friend, and blight hinders a foe", function(t)
  local mab = caster(t, "cleric")
  mab:cast("bless", { mode = "battle", targets = { mab } })
  local ogre = t:monster("ogre", { hp = 30 })
  t:dice { save = 1, attack = { 19, 19 }, damage = { 2, 5 } }
  mab:cast("bless", { reversed = true, targets = { ogre } })
  mab:attack(ogre)
  ogre:attack(mab)
  t:expect(t:events("attack_rolled"), { { modifier = 1 }, { modifier = -1 } })
  t:expect({ ogre.hp, mab.hp }, { 27, 56 })
end)

for _, light in ipairs { "light_c", "light_mu", "continual_light_c", "continual_light_mu" } do
  osr.test(light .. " lights the hall, is cancelled by its reverse, and blinds", function(t)
    local mab = caster(t)
    t:enter()
    mab:cast(light, { mode = "illuminate", targets = { mab } })
    t:expect(game.lit, true)
    mab:cast(light, { mode = "cancel", reversed = true, targets = { mab } })
    t:expect(game.lit, false)
    t:dice { save = 1 }
    mab:cast(light, { mode = "blind", targets = { mab } })
    t:expect(mab:is("blind"), true)
  end)
end

osr.test("dispel magic ends a spell", function(t)
  local mab = caster(t)
  mab:cast("shield")
  mab:cast("dispel_magic", { targets = { mab } })
  t:expect_event("effect_released", { kind = "shield" })
end)

osr.test("striking lets a sword harm a gargoyle, and adds a die", function(t)
  local mab, ann = caster(t, "cleric"), t:character { equipped = "sword" }
  mab:cast("striking", { targets = { ann } })
  local gargoyle = t:monster("gargoyle", { hp = 30 })
  t:dice { attack = 19 }
  ann:attack(gargoyle)
  t:expect(#t:events("damage_dealt")[1].rolls, 2)
end)

osr.test("dispel evil banishes one undead, at -2 to save", function(t)
  local mab = caster(t, "cleric")
  local wight = t:monster("wight")
  t:dice { save = 1 }
  mab:cast("dispel_evil", { mode = "banish", targets = { wight } })
  t:expect_event("saving_throw_rolled", { modifier = -2 })
  t:expect_event("creature_vanished", { target_id = wight })
end)

osr.test("the ward of dispel evil banishes or routs those who come near", function(t)
  local mab = caster(t, "cleric")
  t:enter()
  mab:cast("dispel_evil", { mode = "ward" })
  t:dice { save = { 1, 20 } }
  local wights = t:monster("wight", { count = 2 }).group
  t:round()
  t:expect_event("creature_vanished", { target_id = wights[1] }, 1)
  t:expect_event("condition_gained", { target_id = wights[2], condition = "afraid" })
end)

osr.test("invisibility hides a group, and each reappears alone", function(t)
  local mab, ann = caster(t), t:character()
  mab:cast("invisibility_10_radius", { targets = { mab, ann } })
  t:round { source = ann, target = t:monster("ogre", { hp = 30 }) }
  t:expect({ mab:is("invisible"), ann:is("invisible") }, { true, false })
end)

osr.test("one who strays from the group's invisibility reappears", function(t)
  local mab, ann = caster(t), t:character()
  mab:cast("invisibility_10_radius", { targets = { mab, ann } })
  t:monster("green_slime", { distance = 100 })
  ann:move(30)
  t:round()
  t:expect({ mab:is("invisible"), ann:is("invisible") }, { true, false })
end)

osr.test("resist fire only blunts a dragon's breath", function(t)
  local mab = caster(t)
  mab:cast("resist_fire", { targets = { mab } })
  t:dice { save = 1 }
  t:monster("red_dragon", { hp = 30 })
  t:round()
  t:expect(mab.hp < 60, true)
  t:expect_event("saving_throw_rolled", { modifier = 2 })
end)
