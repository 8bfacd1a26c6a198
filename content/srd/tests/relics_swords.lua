local vault = {
  levels = { ["1"] = {
    map = [[
+---+---+---+
| @   ~ | 1 |
+-S-+---+---+
| 2 |
+---+
]],
    doors = { S = { secret = true } },
    terrain = { ["~"] = { tags = { "slope", "shifting" } } },
    areas = {
      ["1"] = {
        name = "Den", encounter = { monster = "orc", stance = "hostile" }, treasure = { gp = 50, gems = { 10, 10 } },
        params = { sounds = "Snoring.", thoughts = "Supper." },
      },
      ["2"] = { trap = { damage = "1d6" } },
    },
    wandering = { chance = 0 },
  } },
}

---A neutral fighter of great will, or of the sheet given, who takes up a sword with that mind.
---@param t Test
---@param mind table
---@param sheet? table
---@return Creature, Item
local function wield(t, mind, sheet)
  local ann = t:character(sheet or { str = 12, wis = 18, hp = 60 })
  local sword = ann:receive("sword_plus_1")
  sword:awaken(mind)
  t:send("equip_item", { source = ann, item = sword })
  return ann, sword
end

---@param t Test
---@param power string
---@return Creature, fun(args?: table): Result
local function empowered(t, power)
  t:adventure(vault)
  local ann = wield(t, { powers = { power } })
  t:enter()
  return ann, function(args) return t:send("take_action", { source = ann, action = "sword_power_" .. power, args = args }) end
end

---@param t Test
---@param text string
local function told(t, text)
  for _, finding in ipairs(t:events("revealed")) do
    if string.find(finding.text, text, 1, true) then return end
  end
  error("nothing revealed says: " .. text)
end

for power, case in pairs {
  detect_evil_or_good = { "Orc, 20' to the east: it means harm." },
  detect_gems = { "2 gems lie to the east." },
  detect_metals = { "There is gold to the east." },
  detect_shifting_architecture = { "The stonework moves 10' to the east." },
  detect_slopes = { "The floor slopes 10' to the east." },
  detect_magic = { "glows", daily = true },
  detect_traps = { "There is a trap 10' to the south.", daily = true },
  locate_secret_doors = { "in the south wall", daily = true },
  clairaudience = { "Snoring.", daily = true },
  clairvoyance = { "Den, 20' to the east.", daily = true },
  esp = { "It thinks: Supper.", daily = true, args = { direction = "east" } },
  telepathy = { "It thinks: Supper.", daily = true },
} do
  osr.test("sword_power_" .. power .. ": reveals what is near, " .. (case.daily and "three times a day" or "at will"), function(t)
    local _, use = empowered(t, power)
    for _ = 1, 3 do use(case.args) end
    told(t, case[1])
    t:expect(use(case.args), { accepted = not case.daily })
  end)
end

for purpose, quarry in pairs { warriors = "veteran_2", arcane_spell_casters = "medium", divine_spell_casters = "acolyte" } do
  osr.test("sword_purpose_neutral: a " .. quarry .. " is among the " .. purpose, function(t)
    local ann = wield(t, { purpose = purpose })
    t:dice { save = { 11, 11 } }
    t:monster("ogre")
    t:expect(ann:save("death"), false)
    t:monster(quarry)
    t:expect(ann:save("death"), true)
  end)
end

osr.test("sword_power_see_invisible_objects: shows an unseen thing, and no secret door", function(t)
  local ann, use = empowered(t, "see_invisible_objects")
  local ring = ann:receive("ring_of_protection")
  ring:attach { kind = "invisible" }
  t:send("drop_items", { source = ann, item = ring })
  use()
  t:expect_event("revealed", { kind = "invisible" }, 1)
  t:expect(game.cell:edge("south"), { found = false })
end)

osr.test("sword_power_x_ray_vision: sees through a wall, once a turn", function(t)
  local _, use = empowered(t, "x_ray_vision")
  use { direction = "east" }
  told(t, "Orc, 20' to the east")
  t:expect(use { direction = "east" }, { accepted = false })
  game:pass_time("1 turn")
  use()
  t:expect(game.cell:edge("south"), { found = true })
end)

osr.test("sword_power_extra_damage: quadruples a blow", function(t)
  local ann = wield(t, { powers = { "extra_damage" } })
  local ogre = t:monster("ogre", { hp = 40 })
  t:round { source = ann, action = "sword_power_extra_damage" }
  t:dice { attack = 19, damage = 2 }
  ann:attack(ogre)
  t:expect(ogre, { hp = 28 })
end)

osr.test("sword_power_healing: mends 6 hit points over 6 rounds, once a day", function(t)
  local ann, use = empowered(t, "healing")
  ann:damage(10)
  use()
  t:expect(ann, { hp = 51 })
  game:pass_time("1 turn")
  t:expect({ ann.hp, use().accepted }, { 56, false })
end)

for power, movement in pairs { flying = 360, levitation = 120 } do
  osr.test("sword_power_" .. power .. ": holds the wielder aloft for 3 turns", function(t)
    local ann, use = empowered(t, power)
    use()
    game:pass_time("178 rounds")
    t:expect({ ann:is("aloft"), ann.movement }, { true, movement })
    game:pass_time("1 round")
    t:expect(ann:is("aloft"), false)
  end)
end

osr.test("sword_power_illusion: conjures a phantom", function(t)
  local ann = empowered(t, "illusion")
  t:send("take_action", { source = ann, action = "sword_power_illusion.monster" })
  t:expect(#game:find { side = "party" }, 2)
end)

osr.test("sword_power_illusion: its modes share three uses a day", function(t)
  local ann = wield(t, { powers = { "illusion" } })
  local ogre = t:monster("ogre", { hp = 30, count = 2, distance = 100 })
  for _, foe in ipairs(ogre.group) do foe:attach("entangled") end
  t:dice { save = 1 }
  for _ = 1, 3 do t:round { source = ann, action = "sword_power_illusion.attack", target = ogre } end
  t:expect(ogre:is("unreal_wounds"), true)
  t:expect(t:round { source = ann, action = "sword_power_illusion.monster" }, { accepted = false })
end)

osr.test("sword_power_telekinesis: lifts a foe", function(t)
  local ann = wield(t, { powers = { "telekinesis" } })
  local orc = t:monster("orc", { distance = 60 })
  t:dice { save = 1 }
  t:round { source = ann, action = "sword_power_telekinesis", target = orc }
  t:expect(orc:can("moving"), false)
end)

osr.test("sword_power_teleportation: takes the wielder to town", function(t)
  local _, use = empowered(t, "teleportation")
  t:dice { sword_power_teleportation = 1 }
  use()
  t:expect(game, { mode = "town" })
end)

osr.test("sword_sentience: about a third of swords have minds, which know their languages", function(t)
  local ann, sword = wield(t, { intelligence = 10, languages = 3 })
  t:expect(#assert(sword:effect("sword_nature")).state.tongues, 3)
  local minds = 0
  for _ = 1, 40 do
    local mind = ann:receive("sword_plus_2").mind
    if mind then
      minds = minds + 1
      assert(mind.intelligence >= 7 and mind.intelligence <= 12 and #mind.sensory + #mind.extraordinary > 0)
    end
  end
  assert(minds >= 6 and minds <= 21, minds)
end)

osr.test("sword_communication: lists its powers, reads magic and interprets", function(t)
  local ann = wield(t, { intelligence = 11, powers = { "detect_gems", "flying" } })
  told(t, "The sword speaks of its powers: detect gems, flying.")
  ann:receive("spell_scroll_1"):inscribe("web")
  t:send("rest", { kind = "turn" })
  t:expect(t:shows("Web."), true)
  t:monster("bandit")
  told(t, "in Common.")
end)

osr.test("sword_alignment_damage: burns by the gap between alignments, each round", function(t)
  local ann, sword = wield(t, { alignment = "chaotic" }, { alignment = "lawful", hp = 90, str = 18, wis = 18 })
  t:expect({ sword.equipped, #t:events("damage_dealt")[1].rolls }, { false, 2 })
  ann:set_hp(79)
  ann:set { alignment = "neutral" }
  t:monster("ogre", { distance = 200 })
  t:round()
  t:dice { damage = { 3, 4 } }
  ann:equip(sword)
  t:round()
  t:expect(ann, { hp = 72 })
end)

osr.test("sword_control: a stronger will spends gold, casts out rivals and forces a fight", function(t)
  local ann = wield(t, { intelligence = 12, ego = 12, purpose = "chaotic_creatures" }, { hp = 60, gp = 100 })
  t:expect(ann, { gp = 25 })
  t:enter()
  ann:receive("mace_plus_1")
  t:expect(ann:has("mace"), false)
  local orc = t:monster("orc", { hp = 30 })
  t:round { source = ann, action = "hold" }
  t:expect_event("attack_rolled", { attacker_id = ann, defender_id = orc })
end)

osr.test("sword_control: a weaker will has no say", function(t)
  local ann = wield(t, { intelligence = 10, ego = 10 }, { gp = 100, carried = "mace_plus_1" })
  t:expect({ ann.gp, #ann.items }, { 100, 2 })
end)

for own, case in pairs { lawful = { "chaotic", "paralysed" }, chaotic = { "lawful", "petrified" } } do
  osr.test("sword_purpose_" .. own .. ": leaves its quarry " .. case[2], function(t)
    local ann = wield(t, { alignment = own, purpose = case[1] .. "_creatures" }, { alignment = own })
    local ogre = t:monster("ogre", { hp = 40 })
    ogre:set { alignment = "neutral" }
    t:dice { attack = { 19, 19 }, save = 1 }
    ann:attack(ogre)
    t:expect(ogre, { able = true })
    ogre:set { alignment = case[1] }
    ann:attack(ogre)
    t:expect(ogre:is(case[2]), true)
  end)
end

osr.test("sword_purpose_neutral: +1 to saves while the quarry is there", function(t)
  local ann = wield(t, { purpose = "chaotic_creatures" })
  t:dice { save = { 11, 11 } }
  t:expect(ann:save("death"), false)
  t:monster("ogre")
  t:expect(ann:save("death"), true)
end)

osr.test("sword_power_see_invisible_objects: shows a cache in view", function(t)
  local _, use = empowered(t, "see_invisible_objects")
  game.cell:hide("p")
  use()
  told(t, "Something is hidden here.")
end)

osr.test("sword_power_detect_shifting_architecture: finds a wall that moves", function(t)
  local _, use = empowered(t, "detect_shifting_architecture")
  local wall = game.cell:edge("north")
  wall:attach { tags = "shifting" }
  use()
  t:expect_event("revealed", { kind = "shifting", place = wall.id }, 1)
end)

osr.test("sword_power_detect_metals: finds what a foe carries, and not the party's own", function(t)
  local ann = wield(t, { powers = { "detect_metals" } })
  ann:gain { sp = 5 }
  t:monster("ogre", { distance = 60 }):gain { cp = 5 }
  for _, metal in ipairs { "silver", "copper" } do t:round { source = ann, action = "sword_power_detect_metals", args = { metal = metal } } end
  t:expect_event("revealed", { kind = "metal" }, 1)
  told(t, "There is copper here.")
end)
