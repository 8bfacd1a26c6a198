-- What fabulous beasts shrug off, and what they do to those who strike them.
local lairs = osr.import("lairs")

osr.test("weapon_gate: only magic harms an elemental", function(t)
  local ann = t:character { equipped = "sword" }
  local bo = t:character { equipped = "sword_plus_1" }
  local elemental = t:monster("earth_elemental_lesser", { hp = 30 })
  t:dice { attack = { 20, 20 }, damage = 4 }
  ann:attack(elemental)
  t:expect(elemental, { hp = 30 })
  bo:attack(elemental)
  t:expect(elemental, { hp = 25 })
end)

osr.test("element_immunity: a bone golem ignores three elements, and no others", function(t)
  t:character()
  local golem = t:monster("bone_golem", { hp = 30 })
  for _, element in ipairs { "fire", "cold", "lightning", "acid" } do golem:damage(5, { type = { element, "magic" } }) end
  t:expect(golem, { hp = 25 })
end)

osr.test("element_immunity: a red dragon ignores common fire, and takes half from a fire ball", function(t)
  local mage = t:character { class = "magic_user", level = 6 }
  local dragon = t:monster("red_dragon", { hp = 40, distance = 60 })
  dragon:damage(5, { type = "fire" })
  t:dice { damage = 20 }
  mage:cast("fire_ball", { targets = dragon })
  t:expect(dragon, { hp = 30 })
end)

osr.test("condition_immunity: golems are not held, charmed or put to sleep, and roll no save", function(t)
  local mage = t:character { class = "magic_user", level = 10 }
  local golem = t:monster("wood_golem")
  mage:cast("hold_monster", { targets = golem })
  mage:cast("charm_monster", { mode = "group", targets = golem })
  mage:cast("sleep", { mode = "hd_budget", targets = golem })
  t:expect(golem, { able = true, side = "monsters" })
  t:expect_event("saving_throw_rolled", {}, 0)
end)

osr.test("flammable: a wood golem burns easily", function(t)
  t:character()
  local golem = t:monster("wood_golem", { hp = 16 })
  t:dice { save = 1 }
  golem:apply { save = "spells", damage = { dice = "2d4", type = { "fire", "magic" } } }
  t:expect_event("saving_throw_rolled", { modifier = -2 })
  local rolls = t:events("damage_dealt")[1].rolls
  t:expect(golem, { hp = 16 - rolls[1] - rolls[2] - 2 })
end)

osr.test("displacement, save_bonus: a warp beast is hard to hit, and saves at +2", function(t)
  local ann = t:character()
  local beast = t:monster("warp_beast")
  ann:attack(beast)
  t:expect_event("attack_rolled", { modifier = -2 })
  beast:save("breath")
  t:expect_event("saving_throw_rolled", { modifier = 2 })
end)

osr.test("flaming_blood: cutting a bronze golem lets out fire, and clubbing it does not", function(t)
  local ann = t:character { equipped = "sword_plus_1", hp = 30 }
  local bo = t:character { equipped = "mace_plus_1", hp = 30 }
  local golem = t:monster("bronze_golem")
  t:dice { attack = { 20, 20 }, save = 1, damage = { 1, 7, 1 } }
  ann:attack(golem)
  bo:attack(golem)
  t:expect({ ann, bo }, { { hp = 23 }, { hp = 30 } })
end)

osr.test("trap_weapon: an iron statue keeps a sword until it dies, however long that takes", function(t)
  lairs.build(t, { encounter = { monster = "iron_living_statue", stance = "indifferent" } })
  local ann = t:character { equipped = "sword" }
  local bo = t:character { equipped = "sword_plus_1" }
  t:dice { hit_points = 30 }
  lairs.walk_in(t)
  local statue = lairs.foes()[1]
  t:dice { attack = { 20, 20, 20 }, damage = { 1, 1, 1 }, save = { 20, 1 } }
  bo:attack(statue)
  ann:attack(statue)
  t:expect(ann, { items = { "sword" } })
  ann:attack(statue)
  t:expect({ statue.hp, #ann.items, #bo.items }, { 26, 0, 1 })
  game:end_encounter()
  t:send("move_party", { direction = "west" })
  t:send("move_party", { direction = "east" })
  lairs.foes()[1]:kill()
  t:expect(game.cell.treasure[1].ids, { "sword" })
end)

osr.test("no_corpse: a slain djinni is worth its XP, and leaves nothing", function(t)
  local ann = t:character { equipped = "sword_plus_1", hp = 50 }
  local djinni = t:monster("djinni_lesser", { hp = 1 })
  t:monster("goblin", { distance = 200 })
  djinni:gain { gp = 10 }
  t:dice { attack = 20 }
  t:round { source = ann, target = djinni }
  t:expect(#game:find { dead = true }, 0)
  lairs.foes()[1]:escape()
  t:expect_event("monster_defeated", { template_id = "djinni_lesser", outcome = "slain", xp = 850 }, 1)
  t:expect(game.mode, "exploring")
  t:expect_event("loot_dropped", {}, 0)
end)

---@param t Test
---@return Creature, Creature
local function subdue(t)
  local ann = t:character { equipped = "sword", hp = 100 }
  local dragon = t:monster("white_dragon", { hp = 12 })
  local blow = { source = ann, target = dragon, options = { "subdue" } }
  t:dice { attack = { 20, 20 }, damage = { 8, 4 }, save = 1 }
  t:round(blow)
  t:expect({ dragon.hp, dragon.side, ann.hp }, { 12, "monsters", 88 })
  t:round(blow)
  t:expect(dragon, { hp = 12, side = "party" })
  t:expect(game.mode, "exploring")
  return ann, dragon
end

osr.test("subdual: a beaten dragon is sold in town", function(t)
  local ann, dragon = subdue(t)
  t:expect(t:send("take_action", { source = dragon, action = "subdual" }), { accepted = false })
  game:move("town")
  t:dice { subdual = 6 }
  t:send("take_action", { source = dragon, action = "subdual" })
  t:expect(ann.valuables, 1)
  t:send("sell_treasure", { item_ids = t:events("item_acquired")[1].item_ids })
  t:expect(ann.gp, 12000)
  t:expect(#game:find { only = "dragon" }, 0)
end)

osr.test("subdual: a captive whom nobody guards rebels", function(t)
  local ann, dragon = subdue(t)
  ann:attach { condition = "asleep", duration = "2 turns" }
  game:pass_time("1 turn")
  t:expect(dragon.side, "monsters")
  t:expect(game.mode, "battle")
end)

osr.test("subdual: other foes cannot be subdued", function(t)
  local ann = t:character()
  t:expect(t:round { source = ann, target = t:monster("ogre"), options = { "subdue" } }, { accepted = false })
end)

osr.test("condition_immunity: a killing cloud is only gas to a golem", function(t)
  local ann = t:character { hp = 200, level = 9 }
  local golem = t:monster("wood_golem", { hp = 9 })
  golem:attach { set = { attacks = 0 }, modify = { save = -30 } }
  game.cell:attach { extends = "cloudkill", state = { drift = 0 } }
  t:round()
  t:expect({ golem.hp, ann.hp }, { 9, 199 })
end)

for _, id in ipairs { "fire_giant", "bone_golem" } do
  osr.test("element_immunity: a flaming sword still cuts a " .. id, function(t)
    local ann = t:character { equipped = "sword_plus_1_flaming" }
    t:enter()
    t:send("use_item", { source = ann, item = ann.wielded[1] })
    local foe = t:monster(id, { hp = 50 })
    t:dice { attack = 20, damage = 4 }
    ann:attack(foe)
    t:expect({ ann:is("flame"), foe.hp }, { true, 45 })
  end)
end
