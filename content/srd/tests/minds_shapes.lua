local lasts = osr.import("casting").lasts

---@param t Test
---@param spells string|string[]
---@return Creature
local function mage(t, spells) return t:character { class = "magic_user", level = 10, hp = 60, spells = spells } end

osr.test("polymorph_self: lends a body, but not its mind, for 6 turns and 1 a level", function(t)
  local mab = mage(t, { "polymorph_self", "shield" })
  local thac0 = mab.thac0
  t:expect(t:send("cast_spell", { source = mab, spell = "polymorph_self", args = { form = "storm_giant" } }), { reason = "That form has too many Hit Dice." })
  t:expect(t:send("cast_spell", { source = mab, spell = "polymorph_self", args = { form = "teapot" } }), { code = "rule.bad_argument" })
  t:send("cast_spell", { source = mab, spell = "polymorph_self", args = { form = "troll" } })
  t:expect(mab, { ac = 4, hp = 60, thac0 = thac0 })
  t:expect(mab:is("regeneration"), false)
  t:expect(t:send("cast_spell", { source = mab, spell = "shield" }), { accepted = false })
  game:pass_time("15 turns")
  t:round { source = mab, target = t:monster("zombie", { hp = 90 }) }
  t:expect_event("attack_rolled", { attacker_id = mab }, 3)
  game:pass_time("1 turn")
  t:expect(mab, { ac = 9 })
end)

osr.test("potion_of_polymorph_self: lends a body, and its wings, while it lasts", function(t)
  local ann = t:character { carried = "potion_of_polymorph_self" }
  t:enter()
  t:send("use_item", { source = ann, item = ann:has("potion"), args = { form = "normal_hawk" } })
  game:pass_time("6 turns")
  t:expect({ ann.ac, ann:speed("flying") }, { 8, 480 })
  game:pass_time("6 turns")
  t:expect({ ann.ac, ann:speed("flying") }, { 9, 0 })
end)

osr.test("polymorph_others: a foe who fails its save is wholly changed, until dispelled", function(t)
  local mab = mage(t, { "polymorph_others", "polymorph_others" })
  local ogre = t:monster("ogre", { hp = 30 })
  t:round { source = mab, spell = "polymorph_others", target = ogre, args = { form = "storm_giant" } }
  t:expect(ogre, { ac = 5 })
  t:dice { save = 1 }
  t:round { source = mab, spell = "polymorph_others", target = ogre, args = { form = "mule" } }
  t:expect({ ogre.ac, ogre.hp, ogre.thac0, ogre:is("person") }, { 7, 30, 18, false })
  mab:cast("dispel_magic", { targets = { ogre } })
  t:expect(ogre, { ac = 5 })
end)

osr.test("polymorph_others: a friend makes no save, gains the form's powers, and reverts on death", function(t)
  local mab, ann = mage(t, "polymorph_others"), t:character { level = 4 }
  t:send("cast_spell", { source = mab, spell = "polymorph_others", target = ann, args = { form = "troll" } })
  t:expect({ ann.ac, ann:is("regeneration") }, { 4, true })
  t:expect_event("saving_throw_rolled", {}, 0)
  ann:kill()
  t:expect(ann, { ac = 9 })
end)

osr.test("wand_of_polymorph: changes a foe who fails a save against wands, or the wielder", function(t)
  local mab = t:character { class = "magic_user", level = 5, hp = 60, carried = "wand_of_polymorph" }
  local wand, ogre = assert(mab:has("wand")), t:monster("ogre", { hp = 30 })
  local charges = wand.charges
  t:dice { save = 1 }
  t:round { source = mab, item = wand, spell_mode = "others", target = ogre, args = { form = "mule" } }
  t:expect_event("saving_throw_rolled", { category = "wands" })
  t:round { source = mab, item = wand, spell_mode = "self", args = { form = "ogre" } }
  t:expect({ ogre.ac, mab.ac, wand.charges }, { 7, 5, charges - 2 })
end)

osr.test("growth_of_animal: doubles an animal's damage for 12 turns, and spares others", function(t)
  local mab = t:character { class = "cleric", level = 6, hp = 60 }
  local wolf, orc = t:monster("normal_wolf"), t:monster("orc")
  mab:cast("growth_of_animal", { targets = { wolf, orc } })
  t:dice { attack = { 19, 19 }, damage = { 4, 4 } }
  wolf:attack(mab)
  t:expect(mab, { hp = 52 })
  orc:attack(mab)
  t:expect(mab, { hp = 48 })
  lasts(t, wolf, "growth_of_animal", 12)
end)

osr.test("phantasmal_force/monster: its victim only faints, and a hit ends it", function(t)
  local mab = mage(t, "phantasmal_force")
  local first, second = t:monster("zombie", { hp = 5 }), t:monster("zombie", { hp = 50 })
  mab:cast("phantasmal_force")
  local phantom = game:find { side = "party", only = "monster" }[1]
  t:expect(phantom, { ac = 9 })
  t:dice { attack = { 19, 19 }, damage = { 6, 1 } }
  phantom:attack(first)
  t:expect({ first.hp, first:is("unconscious") }, { 5, true })
  second:attack(phantom)
  t:expect({ #game:find { side = "party" }, mab:is("concentrating") }, { 1, false })
end)

osr.test("phantasmal_force/attack: those who fail a save faint for 1d4 turns, unhurt", function(t)
  local mab = mage(t, "phantasmal_force")
  local zombies = t:monster("zombie", { count = 2, hp = 9 }).group
  t:dice { save = { 1, 20 }, phantasmal_force = 9 }
  t:round { source = mab, spell = "phantasmal_force", spell_mode = "attack", target = zombies[1] }
  t:expect({ zombies[1].hp, zombies[1].able, zombies[2].able }, { 9, false, true })
  game:pass_time("4 turns")
  t:expect(zombies[1].able, true)
end)

for _, shows in ipairs { "wall", "pit" } do
  osr.test("phantasmal_force/scene: a false " .. shows .. " holds foes off while the caster concentrates", function(t)
    local mab = mage(t, { "phantasmal_force", "shield" })
    local zombie = t:monster("zombie", { distance = 20 })
    t:round { source = mab, spell = "phantasmal_force", spell_mode = "scene", args = { shows = shows } }
    t:round()
    t:expect({ zombie.position, zombie:sees(mab) }, { 20, shows == "pit" })
    t:round { source = mab, spell = "shield" }
    t:expect(zombie, { position = 5 })
  end)
end

osr.test("phantasmal_force/scene: a foe falls through a false floor, which ends it", function(t)
  t:adventure { levels = { ["1"] = { map = "+---+---+\n| @   ~ |\n+---+---+", terrain = { ["~"] = "chasm" } } } }
  local mab = mage(t, "phantasmal_force")
  local zombie = t:monster("zombie", { distance = 20, hp = 50 })
  t:dice { damage = 10 }
  t:round { source = mab, spell = "phantasmal_force", spell_mode = "scene", args = { shows = "floor" } }
  t:expect({ zombie.hp, mab:is("concentrating") }, { 40, false })
end)

osr.test("phantasmal_force/freeform: the referee says how onlookers react", function(t)
  local mab = mage(t, { "phantasmal_force", "shield" })
  local zombie = t:monster("zombie", { distance = 20 })
  t:answer("they flee")
  t:round { source = mab, spell = "phantasmal_force", spell_mode = "freeform", args = { illusion = "a dragon" } }
  t:expect(zombie:is("afraid"), true)
  t:round { source = mab, spell = "shield" }
  t:expect(zombie:is("afraid"), false)
end)

osr.test("wand_of_illusion: its phantom outlasts a walk at half speed, as the spell's does not", function(t)
  t:adventure { levels = { ["1"] = { map = "+---+---+\n| @   . |\n+---+---+", wandering = { chance = 0 } } } }
  local mab = t:character { class = "magic_user", level = 3, carried = "wand_of_illusion", spells = "phantasmal_force" }
  t:enter()
  t:send("use_item", { source = mab, item = mab:has("wand") })
  t:send("move_party", { direction = "east" })
  t:expect({ #game:find { only = "monster" }, mab.movement }, { 1, 60 })
  t:send("cast_spell", { source = mab, spell = "phantasmal_force" })
  t:send("move_party", { direction = "west" })
  t:expect(#game:find { only = "monster" }, 0)
end)

osr.test("projected_image: draws attacks, ignores spells, and ends at a blow", function(t)
  local mab = mage(t, "shield")
  mab:cast("projected_image")
  local image = game:find { only = "monster" }[1]
  local zombie = t:monster("zombie", { distance = 30 })
  zombie:cast("magic_missile", { targets = { image } })
  t:expect_event("damage_dealt", {}, 0)
  t:dice { attack = 19 }
  t:round { source = mab, spell = "shield" }
  t:expect_event("narrated", { text = "The spell seems to come from the image of " .. mab.name .. "." })
  t:expect(t:events("attack_rolled"), { { defender_id = image } })
  t:expect(mab:is("projected_image"), false)
end)

osr.test("magic_jar: seizes a body, tries again only after a turn, and goes back when that dies", function(t)
  local mab = mage(t, { "magic_jar", "shield" })
  t:character { hp = 90 }
  t:send("cast_spell", { source = mab, spell = "magic_jar" })
  t:expect(t:send("cast_spell", { source = mab, spell = "shield" }), { accepted = false })
  local first, second = t:monster("zombie", { distance = 100 }), t:monster("zombie", { distance = 100 })
  t:dice { save = { 20, 1 } }
  t:round { source = mab, action = "possess", target = first }
  t:expect(t:round { source = mab, action = "possess", target = first }, { reason = "That one cannot be tried again for a turn." })
  t:round { source = mab, action = "possess", target = second }
  t:expect({ second.side, second:is("under_orders"), second:can("casting") }, { "party", true, false })
  mab:cast("dispel_evil", { mode = "banish", targets = { second } })
  t:expect(second, { side = "monsters" })
  t:dice { save = 1 }
  t:round { source = mab, action = "possess", target = second }
  second:kill()
  t:round { source = mab, action = "return_to_body" }
  t:expect(mab:can("casting"), true)
end)

osr.test("magic_jar: the caster is stranded if the body dies, and dies if the jar breaks", function(t)
  local mab = t:character { class = "magic_user", level = 10, spells = "magic_jar", carried = "lantern" }
  t:character()
  t:send("cast_spell", { source = mab, spell = "magic_jar", args = { jar = "lantern" } })
  mab:damage(50)
  t:expect(t:send("take_action", { source = mab, action = "return_to_body" }), { reason = "The body is dead." })
  assert(mab:has("lantern")):destroy()
  t:expect(mab, { alive = false })
end)

osr.test("reincarnation: a rolled class, at no more than the old level", function(t)
  local mab, ann = mage(t, "reincarnation"), t:character { level = 3, equipped = "plate_mail" }
  t:expect(t:send("cast_spell", { source = mab, spell = "reincarnation", target = ann }), { accepted = false })
  ann:kill()
  t:dice { reincarnation = { 6, 5 }, hit_points = { 1, 2, 3 } }
  t:send("cast_spell", { source = mab, spell = "reincarnation", target = ann })
  t:expect(ann, { alive = true, class = "magic_user", level = 3, xp = 5000, hp = 6, armour = false })
end)

osr.test("reincarnation: on an 8, a monster of the same alignment that earns no XP", function(t)
  local mab, ann = mage(t, "reincarnation"), t:character { alignment = "lawful" }
  ann:kill()
  t:dice { reincarnation = 8 }
  t:send("cast_spell", { source = mab, spell = "reincarnation", target = ann })
  mab:cast("dispel_magic", { targets = { ann } })
  t:send("award_xp", { source = ann, amount = 500 })
  t:expect({ ann.alive, ann:is("gnome"), ann.ac, ann.xp }, { true, true, 5, 0 })
end)

osr.test("phantasmal_force/monster: closing to attack ends it, though no blow is struck", function(t)
  local mab = mage(t, "phantasmal_force")
  local zombie = t:monster("zombie", { distance = 300 })
  t:round { source = mab, spell = "phantasmal_force" }
  t:expect(#game:find { side = "party" }, 2)
  t:round { source = mab, action = "attack", target = zombie, move = "close" }
  t:expect(#game:find { side = "party" }, 1)
end)

osr.test("polymorph_others: the new form's Hit Dice count for limits, but not for the next change", function(t)
  local mab, ann = t:character { class = "magic_user", level = 10 }, t:character { level = 3 }
  mab:cast("polymorph_others", { targets = { ann }, args = { form = "troll" } })
  t:expect({ ann.hd, #game:find { hd = 6 } }, { 6, 1 })
  mab:cast("polymorph_others", { targets = { ann }, args = { form = "hill_giant" } })
  t:expect(ann.hd, 6)
end)
