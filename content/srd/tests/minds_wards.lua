local casting = osr.import("casting")
local caster, lasts = casting.caster, casting.lasts

for spell, turns in pairs {
  protection_from_evil_c = 12, protection_from_evil_mu = 6,
  protection_from_evil_10_radius_c = 12, protection_from_evil_10_radius_mu = 12,
  protection_from_normal_missiles = 12, shield = 2, resist_fire = 2, haste = 3, mirror_image = 6,
} do
  osr.test(spell .. ": runs out", function(t)
    local mab = caster(t)
    local aimed = spell == "protection_from_normal_missiles" or spell == "resist_fire" or spell == "haste"
    mab:cast(spell, { targets = aimed and { mab } or nil })
    lasts(t, mab, spell, turns)
  end)
end

for _, spell in ipairs { "c", "mu", "10_radius_c", "10_radius_mu" } do
  osr.test("protection_from_evil_" .. spell .. ": bars the enchanted until they are attacked", function(t)
    local mab = caster(t)
    mab:cast("protection_from_evil_" .. spell)
    local gargoyle = t:monster("gargoyle")
    t:round()
    t:expect_event("attack_rolled", {}, 0)
    t:round { source = mab, target = gargoyle }
    t:expect_event("attack_rolled", { attacker_id = gargoyle, modifier = -1 })
  end)
end

osr.test("protection_from_evil_10_radius_mu: the wider protection from evil covers a friend", function(t)
  local mab, ann = caster(t), t:character { alignment = "lawful" }
  mab:cast("protection_from_evil_10_radius_mu")
  t:monster("orc"):attack(ann)
  t:expect_event("attack_rolled", { defender_id = ann, modifier = -1 })
end)

osr.test("shield: shield gives AC 4 in melee", function(t)
  local mab = caster(t)
  mab:cast("shield")
  t:monster("orc"):attack(mab)
  t:expect_event("attack_rolled", { defender_ac = 4 })
end)

osr.test("resist_fire: resist fire stops common flames, and blunts a fire ball", function(t)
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

osr.test("resist_cold: resist cold covers the party against cold alone", function(t)
  local mab, ann = caster(t), t:character()
  mab:cast("resist_cold")
  ann:damage(5, { type = "cold" })
  ann:damage(2, { type = "fire" })
  t:expect(ann, { hp = 8 })
  lasts(t, ann, "resist_cold", 6)
end)

osr.test("mirror_image: each attack costs a mirror image", function(t)
  local mab = caster(t)
  t:dice { mirror_image = 2 }
  mab:cast("mirror_image")
  local orc = t:monster("orc")
  for _ = 1, 3 do orc:attack(mab) end
  t:expect_event("attack_rolled", {}, 1)
  t:expect(mab:is("mirror_image"), false)
end)

osr.test("protection_from_normal_missiles: protection from normal missiles stops an arrow, and not a boulder", function(t)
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

osr.test("invisibility: the invisible are not attacked until they attack", function(t)
  local mab = caster(t)
  mab:cast("invisibility", { targets = { mab } })
  local ogre = t:monster("ogre", { hp = 30 })
  t:round()
  t:expect_event("attack_rolled", {}, 0)
  mab:attack(ogre)
  t:expect(mab:is("invisible"), false)
end)

osr.test("haste: haste doubles movement and attacks", function(t)
  local mab = caster(t)
  mab:cast("haste", { targets = { mab } })
  t:expect(mab, { movement = 240 })
  t:round { source = mab, target = t:monster("ogre", { hp = 30 }) }
  t:expect_event("attack_rolled", { attacker_id = mab }, 2)
end)

osr.test("bless/battle, bless/reverse/battle: bless helps a friend, and blight hinders a foe", function(t)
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

osr.test("dispel_magic: dispel magic ends a spell", function(t)
  local mab = caster(t)
  mab:cast("shield")
  mab:cast("dispel_magic", { targets = { mab } })
  t:expect_event("effect_released", { kind = "shield" })
end)

osr.test("striking: striking lets a sword harm a gargoyle, and adds a die", function(t)
  local mab, ann = caster(t, "cleric"), t:character { equipped = "sword" }
  mab:cast("striking", { targets = { ann } })
  local gargoyle = t:monster("gargoyle", { hp = 30 })
  t:dice { attack = 19 }
  ann:attack(gargoyle)
  t:expect(#t:events("damage_dealt")[1].rolls, 2)
end)

osr.test("dispel_evil/banish: dispel evil banishes one undead, at -2 to save", function(t)
  local mab = caster(t, "cleric")
  local wight = t:monster("wight")
  t:dice { save = 1 }
  mab:cast("dispel_evil", { mode = "banish", targets = { wight } })
  t:expect_event("saving_throw_rolled", { modifier = -2 })
  t:expect_event("creature_vanished", { target_id = wight })
end)

osr.test("dispel_evil/ward: the ward of dispel evil banishes or routs those who come near", function(t)
  local mab = caster(t, "cleric")
  t:enter()
  mab:cast("dispel_evil", { mode = "ward" })
  t:dice { save = { 1, 20 } }
  local wights = t:monster("wight", { count = 2 }).group
  t:round()
  t:expect_event("creature_vanished", { target_id = wights[1] }, 1)
  t:expect_event("condition_gained", { target_id = wights[2], condition = "afraid" })
end)

osr.test("invisibility_10_radius: invisibility hides a group, and each reappears alone", function(t)
  local mab, ann = caster(t), t:character()
  mab:cast("invisibility_10_radius", { targets = { mab, ann } })
  t:round { source = ann, target = t:monster("ogre", { hp = 30 }) }
  t:expect({ mab:is("invisible"), ann:is("invisible") }, { true, false })
end)

osr.test("invisibility_10_radius: one who strays from the group's invisibility reappears", function(t)
  local mab, ann = caster(t), t:character()
  mab:cast("invisibility_10_radius", { targets = { mab, ann } })
  t:monster("green_slime", { distance = 100 })
  ann:move(30)
  t:round()
  t:expect({ mab:is("invisible"), ann:is("invisible") }, { true, false })
end)

osr.test("resist_fire: resist fire only blunts a dragon's breath", function(t)
  local mab = caster(t)
  mab:cast("resist_fire", { targets = { mab } })
  t:dice { save = 1 }
  t:monster("red_dragon", { hp = 30 })
  t:round()
  t:expect(mab.hp < 60, true)
  t:expect_event("saving_throw_rolled", { modifier = 2 })
end)

osr.test("ring_of_invisibility: a ring of invisibility works once a turn, until it comes off", function(t)
  local ann = t:character { equipped = "ring_of_invisibility" }
  t:enter()
  local ring = { source = ann, item = ann:has("ring") }
  t:send("use_item", ring)
  t:expect(ann:is("invisible"), true)
  t:send("unequip_item", ring)
  t:expect(ann:is("invisible"), false)
  t:send("equip_item", ring)
  t:expect(t:send("use_item", ring), { code = "items.use.no_effect" })
  game:pass_time("1 turn")
  t:send("use_item", ring)
  t:expect(ann:is("invisible"), true)
  ann:attack(t:monster("ogre", { hp = 40 }))
  t:expect(ann:is("invisible"), false)
end)

osr.test("mirror_image: an image takes a dart that cannot miss", function(t)
  local mab = caster(t)
  t:dice { mirror_image = 1 }
  mab:cast("mirror_image")
  t:monster("zombie"):cast("magic_missile", { level = 1, targets = { mab } })
  t:expect({ mab.hp, mab:is("mirror_image") }, { 60, false })
end)

osr.test("anti_magic_shell: no spell gets in or out until it is dismissed", function(t)
  local mab = t:character { class = "magic_user", level = 12, hp = 60, spells = { "anti_magic_shell", "shield" } }
  local other = caster(t)
  t:send("cast_spell", { source = mab, spell = "anti_magic_shell" })
  other:cast("magic_missile", { level = 1, targets = { mab } })
  t:expect(mab, { hp = 60 })
  t:expect(mab:effect("anti_magic_shell"), { remaining = 719 })
  t:expect(t:send("cast_spell", { source = mab, spell = "shield" }), { code = "magic.cast.anti_magic_shell" })
  t:send("take_action", { source = mab, action = "dismiss" })
  t:send("cast_spell", { source = mab, spell = "shield" })
  t:expect(mab, { ac = 4 })
end)

osr.test("bless/ritual: leaves a place or an item blessed", function(t)
  local mab = t:character { class = "cleric", level = 5, spells = { "bless", "bless" }, carried = "crowbar" }
  t:enter()
  t:send("cast_spell", { source = mab, spell = "bless", mode = "ritual", target = game.cell, args = { item = "crowbar" } })
  t:expect({ game:at("blessed"), mab.items[1]:is("blessed") }, { false, true })
  t:send("cast_spell", { source = mab, spell = "bless", mode = "ritual", target = game.cell })
  t:expect(game:at("blessed"), true)
end)

osr.test("dispel_magic: reaches a held door and an enchanted blade, and spares a magic ring", function(t)
  t:adventure { levels = { ["1"] = { map = "+---+---+\n| @ D . |\n+---+---+" } } }
  local mab, ann = caster(t), t:character { equipped = { "sword", "ring_of_invisibility" } }
  t:enter()
  local door = game.cell:edge("east")
  mab:cast("hold_portal", { targets = door })
  mab:cast("striking", { targets = { ann } })
  t:send("use_item", { source = ann, item = ann:has("ring") })
  t:expect({ #door.effects, #ann.wielded[1].effects }, { 1, 1 })
  mab:cast("dispel_magic", { targets = game.cell })
  mab:cast("dispel_magic", { targets = { ann } })
  t:expect({ #door.effects, #ann.wielded[1].effects, ann:is("invisible") }, { 0, 0, true })
end)

osr.test("invisibility: an object stays unseen, though its bearer attacks", function(t)
  local mab = t:character { class = "magic_user", level = 3, spells = "invisibility", equipped = "dagger" }
  t:send("cast_spell", { source = mab, spell = "invisibility", mode = "object", args = { item = "dagger" } })
  mab:attack(t:monster("ogre", { hp = 40 }))
  t:expect({ mab.wielded[1]:is("invisible"), mab:is("invisible") }, { true, false })
end)

osr.test("potion_of_invisibility: outlasts a drink, but not an attack or its time", function(t)
  local ann = t:character { equipped = "sword" }
  t:enter()
  local function drink(id) t:send("use_item", { source = ann, item = ann:receive(id) }) end
  drink("potion_of_invisibility")
  game:pass_time("12 turns")
  t:expect(ann:is("invisible"), false)
  drink("potion_of_invisibility")
  drink("potion_of_healing")
  t:expect(ann:is("invisible"), true)
  ann:attack(t:monster("ogre", { hp = 40 }))
  t:expect(ann:is("invisible"), false)
end)
