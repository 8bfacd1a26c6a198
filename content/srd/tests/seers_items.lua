local manor = osr.import("manor")
local told = manor.told

---Visits the manor with an item, worn if it can be, and returns its holder and a way to use it.
---@param t Test
---@param id string
---@return Creature
---@return fun(mode: string?, args: table?): Result
---@return Item
local function bearing(t, id)
  local seer = manor.visit(t)
  local item = seer:receive(id)
  if item:is { "worn", "ring" } then seer:equip(item) end
  return seer, function(mode, args) return t:send("use_item", { source = seer, item = item, mode = mode, args = args }) end, item
end

osr.test("amulet_of_protection_against_scrying: hides its wearer from ESP and a crystal ball", function(t)
  local seer, use = bearing(t, "crystal_ball_with_esp")
  local hall = assert(game.cell:step("east"))
  game:move(hall)
  game:move(assert(hall:step("west")))
  local spy = hall:spawn { monster = "bandit" }[1]
  use("beyond", { direction = "east" })
  told(t, "Bandit", 2)
  spy:receive("amulet_of_protection_against_scrying")
  spy:equip(assert(spy:has("amulet_of_protection_against_scrying")))
  use("beyond", { direction = "east" })
  local helm = seer:receive("helm_of_telepathy")
  seer:equip(helm)
  t:send("use_item", { source = seer, item = helm })
  told(t, "Bandit", 2)
  told(t, "Orc")
end)

osr.test("crystal_ball: shows a known place, outlines another, and works three times a day", function(t)
  local _, use = bearing(t, "crystal_ball")
  t:send("move_party", { direction = "east" })
  use("beyond", { direction = "east" })
  told(t, "The outline of a room, 10' to the east.")
  told(t, "Orc", 0)
  t:send("move_party", { direction = "west" })
  use("place", { place = game.cell:step("east") })
  use("object", { what = "altar" })
  told(t, "Seen 10' to the east: A stone altar.", 2)
  t:expect(game.round >= 180, true)
  t:expect(use(), { reason = "The ball stays dark until tomorrow." })
end)

osr.test("crystal_ball_with_clairaudience: hears the place too", function(t)
  local _, use = bearing(t, "crystal_ball_with_clairaudience")
  t:send("move_party", { direction = "east" })
  use("beyond", { direction = "east" })
  told(t, "Dice rattle.")
  told(t, "Your throw.")
end)

osr.test("crystal_ball_with_esp: reads one mind that it shows", function(t)
  local _, use = bearing(t, "crystal_ball_with_esp")
  game:move("6")
  local den = game.cell
  t:send("evade")
  game:move("1")
  use("place", { place = den })
  t:expect_event("revealed", { kind = "thoughts" }, 1)
  told(t, "Goblin, 20' to the south: its mind is well disposed.")
end)

osr.test("helm_of_reading_languages_and_magic: reads all, gives no use, and breaks on 1 in 10", function(t)
  local seer = bearing(t, "helm_of_reading_languages_and_magic")
  local scroll = seer:receive("spell_scroll_1")
  scroll:inscribe("shield")
  t:send("move_party", { direction = "east" })
  told(t, "Turn back.")
  told(t, "Azoth.")
  told(t, "Shield.")
  t:expect(t:send("use_item", { source = seer, item = scroll }), { accepted = false })
  local orc = t:monster("orc")
  t:dice { attack = { 20, 20 }, helm_of_reading_languages_and_magic = { 2, 1 } }
  orc:attack(seer)
  t:expect(#seer.items, 2)
  orc:attack(seer)
  t:expect(seer.items, { scroll })
end)

osr.test("helm_of_reading_languages_and_magic: is lost with its wearer", function(t)
  t:character()
  local ann = t:character { equipped = "helm_of_reading_languages_and_magic" }
  ann:kill()
  t:expect(#ann.items, 0)
end)

osr.test("helm_of_telepathy: reads a mind within 90', and talks with it", function(t)
  local _, use = bearing(t, "helm_of_telepathy")
  local ogre = t:monster("ogre", { distance = 90 })
  t:dice { reaction = 12 }
  use("speak")
  t:expect(game.stance, "friendly")
  use("read", { creature = ogre })
  told(t, "Ogre, 90' away: its mind is well disposed.")
end)

osr.test("medallion_of_esp_30: reads a mind, but on 1 in 6 alerts all near", function(t)
  local seer, use = bearing(t, "medallion_of_esp_30")
  t:dice { medallion_of_esp_30 = { 2, 1 } }
  use()
  use()
  told(t, "Supper is late.")
  for _, effect in ipairs(seer.effects) do effect:release() end
  game:move("6")
  t:expect_event("surprise_rolled", { side = "monsters", roll = false })
end)

osr.test("medallion_of_esp_90: gives ESP at 90' while it is worn", function(t)
  local seer, use, medallion = bearing(t, "medallion_of_esp_90")
  t:monster("ogre", { distance = 90 })
  game:set_stance("friendly")
  use()
  t:send("take_action", { source = seer, action = "medallion_of_esp_90", args = { direction = "west" } })
  told(t, "Ogre, 90' away")
  seer:unequip(medallion)
  t:expect(seer:is("detection"), false)
  t:expect(use(), { reason = "It must be worn." })
end)

osr.test("potion_of_esp: gives ESP for a potion's time", function(t)
  local seer, use = bearing(t, "potion_of_esp")
  use()
  t:send("take_action", { source = seer, action = "potion_of_esp", args = { direction = "south" } })
  told(t, "Goblin")
  game:pass_time("12 turns")
  t:expect(t:offers("take_action"), false)
end)

for id, words in pairs { potion_of_clairaudience = "Said 20' to the east: Your throw.", potion_of_clairvoyance = "Rows of bunks." } do
  osr.test(id .. ": borrows the senses of those not behind lead", function(t)
    local seer, use = bearing(t, id)
    use()
    t:send("take_action", { source = seer, action = id })
    told(t, words)
    t:expect_event("revealed", { bearing = "west" }, 0)
  end)
end

osr.test("potion_of_treasure_finding: points to the richest hoard not behind lead", function(t)
  local seer, use = bearing(t, "potion_of_treasure_finding")
  use()
  t:send("take_action", { source = seer, action = "potion_of_treasure_finding" })
  t:expect(t:events("revealed"), { { kind = "treasure", bearing = "east", distance_feet = 80 } })
end)

osr.test("ring_of_x_ray_vision: sees through walls once a turn, but not lead, and searches surely", function(t)
  local _, use = bearing(t, "ring_of_x_ray_vision")
  use("look", { direction = "west" })
  told(t, "Nothing of note")
  t:expect(use("look", { direction = "east" }), { accepted = false })
  game:pass_time("1 turn")
  t:send("move_party", { direction = "east" })
  use("look", { direction = "east" })
  told(t, "Orc (3)")
  told(t, "Troll", 0)
  game:pass_time("1 turn")
  use("search")
  t:expect(game.cell:edge("north").found, true)
end)

osr.test("sword_plus_1_locate_objects: locates a thing once a day", function(t)
  local _, use, sword = bearing(t, "sword_plus_1_locate_objects")
  use(nil, { what = "stairs" })
  told(t, "felt to the east")
  t:expect({ sword.bonus, use(nil, { what = "gold" }).code }, { 1, "rule.used_up" })
end)

osr.test("wand_of_enemy_detection: shows foes, even unseen, and they cannot surprise", function(t)
  local seer, use, wand = bearing(t, "wand_of_enemy_detection")
  local charges = wand.charges
  local lurker = assert(game.cell:step("south")):spawn { monster = "bugbear" }[1]
  lurker:attach("invisible")
  use()
  told(t, "Orc (3)")
  told(t, "Bugbear, 10' to the south")
  told(t, "Goblin", 0)
  told(t, "Troll", 0)
  t:expect(wand.charges, charges - 1)
  t:dice { reaction = 12 }
  t:send("move_party", { direction = "south" })
  t:expect_event("surprise_rolled", { side = "party", threshold = 0 })
  t:expect(seer:sees(lurker), true)
  game:move("3")
  t:expect_event("surprise_rolled", { side = "party", roll = false })
end)

osr.test("wand_of_magic_detection: flags items and identifies none", function(t)
  local seer, use = bearing(t, "wand_of_magic_detection")
  local potion = seer:receive("potion_of_healing")
  seer:receive("rope")
  use()
  t:expect_event("revealed", { kind = "magic" }, 2)
  t:expect_event("revealed", { item_id = potion })
  t:expect(potion.identified, false)
end)

osr.test("wand_of_metal_detection: points to 1,000 coins or more, and names the metal", function(t)
  local _, use = bearing(t, "wand_of_metal_detection")
  use()
  t:expect(t:events("revealed"), {
    { text = "There is gold to the west.", distance_feet = false }, { text = "There is silver to the northeast." }, { text = "There is lead to the west." },
  })
end)

osr.test("wand_of_secret_door_detection: finds those within 20'", function(t)
  local _, use = bearing(t, "wand_of_secret_door_detection")
  use()
  t:expect(assert(game.cell:step("east")):edge("north").found, true)
  t:expect_event("revealed", { kind = "secret_door" }, 1)
end)

osr.test("wand_of_trap_detection: finds those within 20'", function(t)
  local _, use = bearing(t, "wand_of_trap_detection")
  use()
  t:expect(game.cell:near(20, "traps")[1].traps, { { found = true }, { found = true } })
end)

for _, count in ipairs { 1, 2, 3, 5, 7 } do
  local id = "spell_scroll_" .. count
  osr.test(id .. ": gives so many readings, after read magic", function(t)
    local seer, use, scroll = bearing(t, id)
    t:expect(#scroll.spells, count)
    local spells = {}
    for i = 1, count do spells[i] = "shield" end
    scroll:inscribe(spells)
    t:expect(use(), { reason = "The script means nothing without read magic." })
    seer:cast("read_magic")
    for _ = 1, count do use() end
    t:expect_event("spell_cast", { spell_id = "shield" }, count)
    t:expect(seer:has(id), false)
  end)
end

osr.test("spell_scroll_1: a divine one needs no read magic", function(t)
  local priest = manor.visit(t, { class = "cleric" })
  local scroll = priest:receive("spell_scroll_1")
  scroll:inscribe("find_traps")
  t:send("use_item", { source = priest, item = scroll })
  t:expect(priest:is("find_traps"), true)
end)

-- The least and the most of each thing.
local hoards = {
  i = { items = { 1, 1 } }, ii = { gems = { 10, 60 }, jewellery = { 2, 20 } }, iii = { items = { 2, 2 } }, iv = { items = { 3, 3 } },
  v = { items = { 4, 4 } }, vi = { items = { 5, 5 } }, vii = { gems = { 5, 30 }, items = { 2, 2 } }, viii = { gp = { 1000, 4000 } },
  ix = { gp = { 5000, 30000 } }, x = { gp = { 5000, 30000 }, items = { 1, 1 } }, xi = { gp = { 5000, 30000 }, gems = { 5, 30 } },
  xii = { gp = { 6000, 36000 } },
}

for numeral, hoard in pairs(hoards) do
  osr.test("treasure_map_" .. numeral .. ": marks a guarded hoard in an unvisited area", function(t)
    t:adventure { levels = { ["1"] = { map = "+---+---+---+\n| @   1 | 2 |\n+---+---+---+", wandering = { chance = 0 } } } }
    local ann = t:character()
    ann:attach { light = 30 }
    t:enter()
    t:send("move_party", { direction = "east" })
    t:send("use_item", { source = ann, item = ann:receive("treasure_map_" .. numeral) })
    local cell = assert(game.cell:step("east"))
    local cache = cell.treasure[1]
    t:expect({ cell.mapped, #cell.waiting > 0, #ann.items }, { true, true, 0 })
    for what, got in pairs { items = #cache.items, gems = cache.gems, jewellery = cache.jewellery, gp = cache.coins.gp } do
      local range = hoard[what] or { 0, 0 }
      assert(got >= range[1] and got <= range[2], what .. ": " .. got)
    end
  end)
end

osr.test("amulet_of_protection_against_scrying: a crystal ball does not find what its wearer carries", function(t)
  local _, use = bearing(t, "crystal_ball")
  local spy = assert(game.cell:step("east")):spawn { monster = "bandit" }[1]
  spy:gain { item = { "crowbar", "amulet_of_protection_against_scrying" } }
  spy:equip(assert(spy:has("amulet_of_protection_against_scrying")))
  use("object", { what = "crowbar" })
  told(t, "The ball shows nothing of note.")
end)

osr.test("crystal_ball_with_esp: reads no mind that it does not show", function(t)
  local _, use = bearing(t, "crystal_ball_with_esp")
  local hall = assert(game.cell:step("east"))
  game:move(hall)
  game:move(assert(hall:step("west")))
  hall:spawn { monster = "bandit" }[1]:attach("invisible")
  use("beyond", { direction = "east" })
  told(t, "Bandit", 0)
end)

osr.test("wand_of_metal_detection: finds what a stranger carries", function(t)
  local _, use = bearing(t, "wand_of_metal_detection")
  assert(game.cell:step("south")):spawn { monster = "bandit" }[1]:gain { pp = 1000, cp = 999 }
  use()
  told(t, "There is platinum to the south.")
  told(t, "copper", 0)
end)
