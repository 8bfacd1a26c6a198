---A magic-user who carries something, and an ogre that stands 40' off.
---@param t Test
---@param item string
---@param equipped? string
---@return Creature, Creature, Item
local function stage(t, item, equipped)
  local mab = t:character { class = "magic_user", level = 12, hp = 90, carried = item, equipped = equipped }
  local ogre = t:monster("ogre", { hp = 90, distance = 40 })
  ogre:attach { prevents = "moving" }
  return mab, ogre, assert(mab:has(item))
end

for _, id in ipairs { "wand_of_fire_balls", "wand_of_paralysation", "staff_of_power", "horn_of_blasting", "drums_of_panic" } do
  osr.test("anti_magic_shell: " .. id .. " is refused from inside, at no cost", function(t)
    local mab, ogre, item = stage(t, id)
    local charges = item.charges
    mab:cast("anti_magic_shell")
    t:expect(t:round { source = mab, item = item, target = ogre }, { code = "magic.cast.anti_magic_shell" })
    t:expect({ ogre.hp, item.charges }, { 90, charges })
  end)
end

osr.test("anti_magic_shell: a potion works inside it, but commands nobody outside", function(t)
  local mab = t:character { class = "magic_user", level = 12, hp = 90, carried = "potion_of_control_undead" }
  mab:cast("anti_magic_shell")
  local zombie = t:monster("zombie", { distance = 100 })
  t:round { source = mab, item = mab:has("potion") }
  t:round { source = mab, action = "potion_of_control_undead.command" }
  t:expect({ mab:is("potion_of_control_undead"), zombie.side }, { true, "monsters" })
end)

osr.test("anti_magic_shell: keeps out the drums of panic and a snapped staff", function(t)
  local mab = t:character { class = "magic_user", level = 12, hp = 900, carried = { "drums_of_panic", "staff_of_wizardry" } }
  local rat = t:monster("giant_rat", { hp = 4, distance = 20 })
  rat:attach { prevents = "moving", set = { morale = 3 } }
  rat:cast("anti_magic_shell")
  t:round { source = mab, item = mab:has("drums_of_panic") }
  t:round { source = mab, item = mab:has("staff"), mode = "snap" }
  t:expect({ rat:is("afraid"), rat.hp }, { false, 4 })
end)

for ward, raise in pairs {
  anti_magic_shell = function(_, mab) mab:cast("anti_magic_shell") end,
  scroll_of_protection_from_magic = function(t, mab) t:send("use_item", { source = mab, item = mab:has("scroll") }) end,
} do
  osr.test(ward .. ": keeps out a harpy's charm", function(t)
    local mab = t:character { class = "magic_user", level = 12, hp = 90, carried = "scroll_of_protection_from_magic" }
    mab:attach { modify = { save = -20 } }
    t:enter()
    mab:attach { light = 30 }
    raise(t, mab)
    t:monster("harpy", { distance = 200 })
    t:round()
    t:expect({ mab.side, mab:is("charmed") }, { "party", false })
  end)
end

for _, spell in ipairs { "invisibility", "invisibility_10_radius" } do
  osr.test(spell .. ": a wand gives its user away", function(t)
    local mab, ogre, wand = stage(t, "wand_of_fire_balls")
    mab:cast(spell, { targets = mab })
    t:expect(mab:is("invisible"), true)
    t:round { source = mab, item = wand, target = ogre }
    t:expect(mab:is("invisible"), false)
  end)
end

osr.test("invisibility: a breath gives a dragon away, and a potion gives nobody away", function(t)
  local ann = t:character { hp = 500, carried = "potion_of_healing" }
  local bo = t:character { hp = 500 }
  local dragon = t:monster("white_dragon", { distance = 30 })
  ann:cast("invisibility", { targets = ann })
  bo:cast("invisibility", { targets = dragon })
  t:round { source = ann, item = ann:has("potion") }
  t:expect_event("attack_rolled", {}, 0)
  t:expect({ ann:is("invisible"), dragon:is("invisible") }, { true, false })
end)

osr.test("elven_cloak_and_boots: a harmful wand is an attack", function(t)
  local mab, ogre, wand = stage(t, "wand_of_fire_balls", "elven_cloak_and_boots")
  t:expect(mab:is("unnoticed"), true)
  t:round { source = mab, item = wand, target = ogre }
  t:expect(mab:is("unnoticed"), false)
end)

osr.test("ring_of_spell_turning: turns a wand", function(t)
  local mab, ogre, wand = stage(t, "wand_of_fire_balls")
  ogre:equip(ogre:receive("ring_of_spell_turning"))
  t:dice { save = 1, damage = 20 }
  t:round { source = mab, item = wand, target = ogre }
  t:expect({ mab.hp, ogre.hp }, { 70, 90 })
end)

for _, id in ipairs { "scroll_of_protection_from_undead", "drums_of_panic" } do
  osr.test("silence_15_radius: stops " .. id, function(t)
    local mab, _, item = stage(t, id)
    mab:attach { light = 30 }
    mab:cast("silence_15_radius", { mode = "area", targets = mab })
    t:expect(t:round { source = mab, item = item }, { code = "rule.refused" })
  end)
end

for condition, code in pairs {
  weakened = "combat.attack.attacker_incapacitated", feebleminded = "rule.refused", blind = "combat.attack.attacker_blind",
} do
  osr.test("wand_of_fire_balls: is refused to one who is " .. condition, function(t)
    local mab, ogre, wand = stage(t, "wand_of_fire_balls")
    mab:attach(condition)
    t:expect(t:round { source = mab, item = wand, target = ogre }, { code = code })
  end)
end

osr.test("magic_missile: needs a caster who can see", function(t)
  local mab = t:character { class = "magic_user", spells = "magic_missile" }
  mab:attach("blind")
  t:expect(t:round { source = mab, spell = "magic_missile", target = t:monster("orc", { distance = 40 }) }, { code = "combat.attack.attacker_blind" })
end)

osr.test("dispel_magic: ends a spell that a staff has cast", function(t)
  local mab = t:character { class = "magic_user", level = 12, carried = "staff_of_wizardry", spells = "dispel_magic" }
  t:enter()
  t:send("use_item", { source = mab, item = mab:has("staff"), mode = "continual_light", target = mab })
  t:expect(mab:is("continual_light"), true)
  t:send("cast_spell", { source = mab, spell = "dispel_magic", target = mab })
  t:expect(mab:is("continual_light"), false)
end)
