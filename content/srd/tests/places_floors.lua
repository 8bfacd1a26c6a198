local grounds = osr.import("grounds")

local hall = { map = "+---+---+---+---+---+\n| @   .   .   .   1 |\n+---+---+---+---+---+\n" }

---@param feet integer
---@return Cell
local function east(feet)
  local cell = game.cell
  for _ = 1, feet / 10 do cell = assert(cell:step("east")) end
  return cell
end

---@param t Test
---@param text string
---@return boolean
local function told(t, text)
  for _, found in ipairs(t:events("revealed")) do
    if string.find(found.text, text, 1, true) then return true end
  end
  return t:shows(text)
end

osr.test("light_mu/illuminate: an item shines 15' from where it is dropped", function(t)
  local mage = grounds.enter(t, hall, { spells = "light_mu", carried = "crowbar" })
  t:send("cast_spell", { source = mage, spell = "light_mu", mode = "object", args = { item = "crowbar" } })
  t:send("drop_items", { source = mage, item = "crowbar" })
  grounds.step(t)
  t:expect(game.lit, true)
  grounds.step(t)
  t:expect(game.lit, false)
end)

osr.test("invisibility: an item on the floor is neither seen nor taken, but its hider can feel for it", function(t)
  local mage = grounds.enter(t, hall, { spells = "invisibility", carried = { "crowbar", "rope" } })
  t:send("cast_spell", { source = mage, spell = "invisibility", mode = "object", args = { item = "crowbar" } })
  t:send("drop_items", { source = mage, item = { "crowbar", "rope" } })
  t:expect(t:shows("crowbar"), false)
  t:send("take_treasure", { feature_id = "pile" })
  t:expect({ mage.items, t:offers("take_treasure") }, { { "rope" }, false })
  grounds.step(t)
  t:expect(t:send("take_action", { source = mage, action = "feel_for" }), { reason = "It does not lie here." })
  grounds.step(t, "west")
  t:send("take_action", { source = mage, action = "feel_for" })
  t:expect(mage.items, { "rope", "crowbar" })
end)

osr.test("detect_invisible: the caster can pick up an invisible thing", function(t)
  local mage = grounds.enter(t, hall, { spells = "detect_invisible" })
  mage:receive("crowbar"):attach { kind = "invisible" }
  t:send("drop_items", { source = mage, item = "crowbar" })
  t:expect(t:send("take_treasure", { feature_id = "pile" }), { accepted = false })
  t:send("cast_spell", { source = mage, spell = "detect_invisible" })
  t:send("take_action", { source = mage, action = "gather_unseen" })
  t:expect(mage.items, { "crowbar" })
end)

osr.test("telekinesis: a thing goes where it is sent, at 20' a round", function(t)
  local mage = grounds.enter(t, hall, { spells = "telekinesis" })
  game.cell:drop("crowbar")
  local start = game.round
  t:send("cast_spell", { source = mage, spell = "telekinesis", target = game.cell, args = { to = east(40) } })
  t:expect({ game.cell.treasure, east(40).treasure[1].items, game.round - start }, { {}, { "crowbar" }, 3 })
end)

osr.test("wand_of_metal_detection: finds 1,000 coins' weight of armour", function(t)
  local mage = grounds.enter(t, hall, { carried = "wand_of_metal_detection" })
  for _, found in ipairs { false, true } do
    east(20):drop("plate_mail")
    t:send("use_item", { source = mage, item = mage:has("wand") })
    t:expect(told(t, "There is iron to the east."), found)
  end
end)

osr.test("locate_object_mu: finds what a stranger carries", function(t)
  local mage = grounds.enter(t, hall, { spells = "locate_object_mu" })
  east(40):spawn("orc")[1]:receive("crowbar")
  t:send("cast_spell", { source = mage, spell = "locate_object_mu", args = { what = "crowbar" } })
  t:expect(told(t, "felt to the east"), true)
end)

osr.test("detect_magic_mu: an enchanted creature glows before it is met", function(t)
  local mage = grounds.enter(t, { map = hall.map, areas = { ["1"] = { encounter = "gargoyle" } } }, { spells = "detect_magic_mu" })
  t:send("cast_spell", { source = mage, spell = "detect_magic_mu" })
  t:expect(told(t, "Gargoyle, 40' to the east: it glows."), true)
end)

osr.test("medallion_of_esp_30: a misfire alerts those who wait nearby", function(t)
  local mage = grounds.enter(t, hall, { equipped = "medallion_of_esp_30" })
  local orc = east(10):spawn("orc")[1]
  t:dice { medallion_of_esp_30 = 1 }
  t:send("use_item", { source = mage, item = mage:has("medallion_of_esp_30") })
  t:dice { surprise = { 1, 6 }, reaction = 9 }
  grounds.step(t)
  t:expect({ game.mode, orc.surprised }, { "encounter", false })
end)

osr.test("dispel_magic: aimed at a cell it takes those who stand there too", function(t)
  local mage = grounds.enter(t, hall, { spells = { "shield", "light_mu", "dispel_magic" } })
  t:send("cast_spell", { source = mage, spell = "shield" })
  t:send("cast_spell", { source = mage, spell = "light_mu", target = game.cell })
  t:send("cast_spell", { source = mage, spell = "dispel_magic", target = game.cell })
  t:expect({ mage.ac, game.lit }, { 9, false })
end)

osr.test("dispel_magic: aimed at a creature it takes the zone around it, and no other", function(t)
  local mage = grounds.enter(t, hall, { spells = { "light_mu", "dispel_magic" } })
  t:send("cast_spell", { source = mage, spell = "light_mu", target = game.cell })
  local statue = t:monster("yellow_mould", { distance = 40 })
  game.cell:attach { extends = "web", dispellable = true, state = { low = 35, high = 45 } }
  t:round { source = mage, spell = "dispel_magic", target = statue }
  t:expect({ game:at("web"), statue:is("entangled"), game.lit }, { false, false, true })
end)

osr.test("hallucinatory_terrain: it turns back beasts that come later", function(t)
  local mage = grounds.enter(t, hall, { spells = "hallucinatory_terrain" })
  t:send("cast_spell", { source = mage, spell = "hallucinatory_terrain", target = east(20), args = { cells = 1 } })
  local wolf = t:monster("normal_wolf", { distance = 40 })
  for _ = 1, 3 do t:round() end
  t:expect(wolf.in_melee, false)
  t:expect_event("attack_rolled", {}, 0)
end)

osr.test("disintegrate/object: takes the first mundane thing from a floor in sight", function(t)
  local mage = grounds.enter(t, hall, { level = 12, spells = "disintegrate" })
  for _, id in ipairs { "dagger_plus_1", "crowbar", "rope" } do east(40):drop(id) end
  t:send("cast_spell", { source = mage, spell = "disintegrate", mode = "dropped", target = east(40) })
  t:expect(east(40).treasure[1].items, { "dagger_plus_1", "rope" })
end)
