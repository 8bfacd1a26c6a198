---@param t Test
---@param sheet table
---@return Creature, Item
local function bearer(t, sheet)
  sheet.hp = 200
  local who = t:character(sheet)
  t:monster("zombie", { distance = 500 }) -- so that the battle goes on
  return who, who.items[1]
end

---@param what string
---@return integer
local function allies(what) return #game:find { side = "party", only = what } end

---@param t Test
---@param who Creature
local function step_back(t, who) t:round { source = who, action = "move", move = "fighting_withdrawal" } end

local thicket = { levels = { ["1"] = {
  map = "+---+---+\n| @ | 1 |\n+   +---+\n| . |\n+---+",
  terrain = { ["@"] = { tags = "vegetation" }, ["1"] = "overgrowth" },
  wandering = { chance = 0 },
} } }

osr.test("potion_of_control_animal: 3d6 Hit Dice of animals obey, and then leave", function(t)
  local ann, potion = bearer(t, { carried = "potion_of_control_animal" })
  t:monster("normal_wolf", { count = 3 })
  t:dice { potion_of_control_animal = 5 }
  t:round { source = ann, item = potion }
  t:expect(allies("normal_wolf"), 2)
  step_back(t, ann)
  t:expect(#game:find { only = "normal_wolf" }, 1)
  t:round { source = ann, action = "command" }
  t:expect(allies("normal_wolf"), 1)
end)

osr.test("potion_of_control_undead: they obey, and attack when the drinker walks on", function(t)
  t:adventure(thicket)
  local ann = t:character { hp = 200, carried = "potion_of_control_undead" }
  t:monster("skeleton", { count = 3 })
  t:dice { potion_of_control_undead = 3 }
  t:round { source = ann, item = ann:has("potion") }
  t:expect({ game.mode, allies("skeleton") }, { "exploring", 3 })
  t:send("move_party", { direction = "south" })
  t:expect({ game.mode, #game:find { side = "monsters" } }, { "battle", 3 })
end)

osr.test("potion_of_control_dragon: dragons of its kind obey without spells, and then turn", function(t)
  local ann, potion = bearer(t, { carried = "potion_of_control_dragon" })
  local black = t:monster("black_dragon", { distance = 300 })
  t:monster("white_dragon", { distance = 300 })
  t:dice { potion_of_control_dragon = { 3, 1 } }
  t:round { source = ann, item = potion }
  t:expect({ allies("dragon"), black.side, black:can("casting") }, { 1, "party", false })
  step_back(t, ann)
  t:expect(black, { side = "monsters" })
end)

osr.test("potion_of_control_giant: 1d4 giants of its kind obey while the drinker concentrates", function(t)
  local ann, potion = bearer(t, { carried = "potion_of_control_giant" })
  t:monster("hill_giant", { count = 3, distance = 400 })
  t:dice { potion_of_control_giant = { 2, 4 } }
  t:round { source = ann, item = potion }
  t:expect(allies("hill_giant"), 2)
  step_back(t, ann)
  t:expect(allies("hill_giant"), 0)
end)

osr.test("potion_of_control_human: charms 6 Hit Dice of humans, one a round, while it lasts", function(t)
  local ann, potion = bearer(t, { carried = "potion_of_control_human" })
  local foes = { t:monster("veteran_3"), t:monster("veteran_2"), t:monster("normal_human"), t:monster("normal_human"), t:monster("veteran_1") }
  t:round { source = ann, item = potion }
  t:dice { save = { 1, 1, 1, 1 } }
  for _, foe in ipairs(foes) do
    foe:attach("paralysed")
  end
  for _, foe in ipairs(foes) do t:round { source = ann, action = "charm", target = foe } end
  t:expect({ foes[4].side, foes[5].side }, { "party", "monsters" })
  game:pass_time("12 turns")
  t:expect(allies("monster"), 0)
end)

osr.test("potion_of_control_plant: plant monsters obey, and growth holds other foes", function(t)
  t:adventure(thicket)
  local ann, potion = bearer(t, { carried = "potion_of_control_plant" })
  local treant, zombie = t:monster("treant", { distance = 40 }), t:monster("zombie", { distance = 60, hp = 90 })
  t:round { source = ann, item = potion }
  t:expect({ treant.side, zombie:can("moving") }, { "party", false })
  step_back(t, ann)
  t:expect({ treant.side, zombie:can("moving") }, { "monsters", true })
end)

osr.test("ring_of_controlling_animals: 1d6 animals obey until the wearer moves, then react at -1", function(t)
  local ann, ring = bearer(t, { equipped = "ring_of_controlling_animals" })
  local wolves = t:monster("normal_wolf", { count = 3 }).group
  t:dice { ring_of_controlling_animals = { 2, 6, 7 } }
  t:round { source = ann, item = ring }
  t:expect(allies("normal_wolf"), 2)
  step_back(t, ann)
  t:expect({ wolves[1].side, wolves[2].position == nil }, { "monsters", true })
  t:expect(t:round { source = ann, item = ring }, { reason = "It works only once a turn." })
end)

osr.test("ring_of_controlling_humans: charms at -2 to save, until dispelled or taken off", function(t)
  local ann = t:character { hp = 90, equipped = "ring_of_controlling_humans" }
  local ring, first, second = ann:has("ring"), t:monster("veteran_1", { hp = 50 }), t:monster("veteran_1", { hp = 50 })
  t:dice { save = { 1, 1 } }
  t:round { source = ann, item = ring, target = first }
  t:round { source = ann, item = ring, target = second }
  t:expect_event("saving_throw_rolled", { modifier = -2 }, 2)
  t:expect({ game.mode, allies("monster") }, { "exploring", 2 })
  ann:cast("dispel_magic", { targets = { first } })
  t:expect(allies("monster"), 1)
  t:send("unequip_item", { source = ann, item = ring })
  t:expect(allies("monster"), 0)
end)

osr.test("ring_of_controlling_plants: parts a hedge, closes a path, and commands a treant", function(t)
  t:adventure(thicket)
  local ann = t:character { hp = 90, equipped = "ring_of_controlling_plants" }
  local ring = ann:has("ring")
  t:enter()
  t:send("use_item", { source = ann, item = ring, mode = "weave_growth", targets = { game.cell:edge("south") } })
  t:expect(t:send("move_party", { direction = "south" }), { accepted = false })
  t:send("use_item", { source = ann, item = ring, mode = "part_growth", targets = { game.cell:edge("east") } })
  t:send("move_party", { direction = "east" })
  t:expect(game.cell:edge("west"), { passable = false })
  local treant = t:monster("treant")
  t:round { source = ann, item = ring }
  t:expect(treant, { side = "party" })
end)

osr.test("staff_of_commanding: a charge commands an animal, a human or a plant", function(t)
  local ann, staff = bearer(t, { class = "cleric", level = 3, carried = "staff_of_commanding" })
  local charges = staff.charges
  t:dice { save = 1 }
  for _, case in ipairs { { "humans", "veteran_1" }, { "animals", "giant_rat" }, { "plants", "treant" } } do
    local foe = t:monster(case[2], { distance = 20, hp = 90 })
    t:round { source = ann, item = staff, spell_mode = case[1], target = case[1] == "humans" and foe or nil }
    t:expect(foe, { side = "party" })
  end
  t:expect(staff, { charges = charges - 3 })
end)

osr.test("charm_person: the charmed take orders only in a language that they know", function(t)
  local mab = bearer(t, { class = "elf" })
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
