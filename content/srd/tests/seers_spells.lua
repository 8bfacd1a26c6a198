local casting, manor = osr.import("casting"), osr.import("manor")
local told = manor.told

---@param t Test
---@param who Creature
---@param action string
---@param args? table
---@param target? Creature|Cell
---@return Result
local function act(t, who, action, args, target) return t:send("take_action", { source = who, action = action, args = args, target = target }) end

for _, spell in ipairs { "detect_magic_c", "detect_magic_mu" } do
  osr.test(spell .. ": flags the items, creatures and cells in sight, and identifies nothing", function(t)
    local seer = manor.cast(t, spell)
    local dagger = seer:receive("dagger_plus_1")
    seer:cast("shield")
    t:send("move_party", { direction = "east" })
    t:expect_event("revealed", { kind = "magic", item_id = dagger, text = "Ysolde's Dagger glows." }, 1)
    told(t, "Ysolde glows")
    told(t, "treasure", 0)
    game.cell:edge("north"):set { found = true, open = true }
    game.cell:attach { dispellable = true }
    t:send("turn_party", { facing = "south" })
    t:expect_event("revealed", { kind = "magic", bearing = "north", distance_feet = 10, count = 1 })
    told(t, "The ground here glows")
    t:expect({ dagger.identified, t:shows("glows") }, { false, true })
    game:pass_time("2 turns")
    t:expect(t:shows("glows"), false)
  end)
end

for spell, far in pairs { detect_evil_c = 1, detect_evil_mu = 0 } do
  osr.test(spell .. ": flags curses and hostile thinkers, but not poison or beasts", function(t)
    local seer = manor.cast(t, spell)
    seer:gain { item = { "sword_minus_1_cursed", "potion_of_poison" } }
    told(t, "Orc", 0)
    assert(game.cell:step("east")):edge("east"):set { open = true }
    told(t, "Orc (3), 20' to the east: it means harm.")
    told(t, "evil glow")
    t:monster("cave_bear")
    t:monster("gnoll", { distance = 100 })
    told(t, "Bear", 0)
    told(t, "Gnoll", far)
    t:expect(seer:effect("detect_evil").remaining, (far == 1 and 360 or 120) - 1)
  end)
end

osr.test("detect_invisible: shows the unseen within 10' a level, and lets the caster aim", function(t)
  local seer = manor.cast(t, "detect_invisible")
  local near, far = t:monster("orc", { distance = 110, hp = 20 }), t:monster("ogre", { distance = 120 })
  near:attach("invisible")
  far:attach("invisible")
  seer:receive("rope"):attach { condition = "invisible" }
  t:expect({ seer:sees(near), seer:sees(far) }, { true, false })
  t:expect_event("revealed", { kind = "invisible", creature_id = near })
  told(t, "Ogre", 0)
  told(t, "rope is invisible")
end)

osr.test("find_traps: marks rooms and containers within 30'", function(t)
  manor.cast(t, "find_traps")
  told(t, "There is a trap 14' to the northeast.")
  told(t, "A container 14' to the northeast is trapped.")
  t:expect(game.cell:near(30, "traps")[1].traps, { { found = true }, { found = true } })
  game:move("7")
  t:expect(t:shows("is trapped"), false)
end)

osr.test("esp: a turn hears several minds, and a second reads one", function(t)
  local seer = manor.cast(t, "esp")
  act(t, seer, "esp", { direction = "west" })
  told(t, "No thoughts come from the west.")
  t:expect(game.round >= 60, true)
  act(t, seer, "esp", { direction = "north" })
  told(t, "No thoughts come from the north.")
  act(t, seer, "esp", { direction = "east" })
  told(t, "Several minds")
  told(t, "Orc", 0)
  act(t, seer, "esp", { direction = "east" })
  told(t, "Orc (3), 20' to the east: its mind is hostile. It thinks: Supper is late.")
  act(t, seer, "esp", { direction = "south" })
  told(t, "Goblin, 22' to the southeast: its mind is well disposed.")
end)

osr.test("clairvoyance: shows and maps what a creature sees, but not through lead", function(t)
  local seer = manor.cast(t, "clairvoyance")
  act(t, seer, "clairvoyance", { direction = "west" })
  told(t, "No eyes")
  act(t, seer, "clairvoyance", { direction = "east" })
  told(t, "Barracks, 20' to the east. Rows of bunks.")
  told(t, "Hall", 0)
  t:expect(game.cell:near(20, "monsters")[2], { area = "3", mapped = true })
end)

osr.test("commune/cast: three true answers a week, and six once a year", function(t)
  local seer = manor.cast(t, "commune")
  act(t, seer, "commune.item", { item = seer:receive("sword_minus_1_cursed"), whether = "cursed" })
  told(t, "Is the Sword cursed? Yes.")
  act(t, seer, "commune.area", { where = "east", whether = "trapped" })
  told(t, "trapped? No.")
  act(t, seer, "commune.area", { where = "west", whether = "guarded" })
  told(t, "guarded? Yes.")
  t:expect(seer:is("commune"), false)
  seer:gain { spell = { "commune", "commune" } }
  t:expect(t:send("cast_spell", { source = seer, spell = "commune" }), { reason = "That can be done only once a week." })
  game:move("town")
  game:pass_time("7 days")
  t:send("cast_spell", { source = seer, spell = "commune", args = { six = true } })
  t:expect(seer:effect("commune").state.questions, 6)
  game:pass_time("7 days")
  t:expect(t:send("cast_spell", { source = seer, spell = "commune", args = { six = true } }), { accepted = false })
end)

osr.test("commune/freeform: the referee answers, and a question is spent", function(t)
  t:answer(true)
  local seer = manor.cast(t, "commune", { mode = "freeform", args = { question = "Does the duke live?" } })
  told(t, "Does the duke live? Yes.")
  t:expect(seer:effect("commune").state.questions, 2)
end)

osr.test("contact_higher_plane/cast: truth, a lie and ignorance, then madness", function(t)
  local seer = manor.cast(t, "contact_higher_plane", { args = { plane = 3 } })
  t:dice { contact_higher_plane = { 76, 50, 76, 51, 75, 1, 5 } }
  for _ = 1, 3 do act(t, seer, "contact_higher_plane.area", { where = "west", whether = "guarded" }) end
  t:expect(t:events("revealed"), { { text = "Is the next area to the west guarded? Yes." }, { text = "Is the next area to the west guarded? No." }, { count = 0 } })
  told(t, "It does not know.")
  t:expect({ seer.able, seer:effect("insane").remaining }, { false, 21 * 8640 - 1 })
end)

osr.test("contact_higher_plane/freeform: the referee hears the rolls, and the lie is told", function(t)
  local seer = t:character { class = "magic_user", level = 14, spells = { "contact_higher_plane", "contact_higher_plane" } }
  t:dice { contact_higher_plane = { 6, 96, 36 } }
  t:answer(true)
  t:send("cast_spell", { source = seer, spell = "contact_higher_plane", mode = "freeform", args = { plane = 12, question = "Is it so?" } })
  t:expect_event("revealed", { text = "Is it so? No.", count = 11 })
  game:pass_time("1 turn")
  t:expect(seer.able, true)
  t:expect(t:send("cast_spell", { source = seer, spell = "contact_higher_plane", args = { plane = 3 } }), { accepted = false })
end)

osr.test("know_alignment: tells that of a place, an item and a creature", function(t)
  local seer = manor.visit(t, { class = "cleric", spells = { "know_alignment", "know_alignment", "know_alignment" }, carried = "mace" })
  t:send("cast_spell", { source = seer, spell = "know_alignment", target = game.cell:step("east") })
  told(t, "The place is lawful.")
  t:send("cast_spell", { source = seer, spell = "know_alignment", target = seer, args = { item = "mace" } })
  told(t, "The Mace has no alignment.")
  t:send("cast_spell", { source = seer, spell = "know_alignment", target = t:monster("orc") })
  told(t, "Orc is chaotic.")
end)

osr.test("locate_object_c: gives a bearing with no range, as the party moves", function(t)
  local seer = manor.cast(t, "locate_object_c", { args = { what = "Altar" } })
  t:expect_event("revealed", { kind = "object", bearing = "east", distance_feet = false, place = false })
  t:send("move_party", { direction = "south" })
  t:expect(t:shows("felt to the northeast"), true)
  t:expect(seer:effect("locate_object").remaining, 359)
end)

osr.test("locate_object_mu: reaches 60' and 10' a level", function(t)
  local seer = manor.visit(t)
  seer:cast("locate_object_mu", { level = 2, args = { what = "stairs" } })
  told(t, "not within range: stairs")
  seer:cast("locate_object_mu", { level = 3, args = { what = "stairs down" } })
  told(t, "felt to the east: stairs down")
  seer:cast("locate_object_mu", { args = { what = "dagger" } })
  told(t, "felt to the northeast: dagger")
end)

osr.test("read_languages: reads inscriptions and maps, but not runes", function(t)
  local seer = manor.cast(t, "read_languages")
  seer:receive("treasure_map_i")
  t:send("move_party", { direction = "east" })
  told(t, "Turn back.")
  told(t, "Shows the way to a magic item.")
  told(t, "Azoth", 0)
end)

osr.test("read_magic: a scroll and runes stay readable, to that caster alone", function(t)
  local seer = manor.visit(t, { spells = "read_magic" })
  local scroll = seer:receive("spell_scroll_2")
  scroll:inscribe { "shield", "shield" }
  t:send("move_party", { direction = "east" })
  t:send("cast_spell", { source = seer, spell = "read_magic" })
  told(t, "Shield, Shield.")
  game:pass_time("1 turn")
  t:expect({ seer:is("read_magic"), t:shows("Azoth") }, { false, true })
  t:send("use_item", { source = seer, item = scroll })
  t:expect(seer:is("shield"), true)
  game:move("town")
  local other = t:character { class = "magic_user" }
  t:enter()
  other:receive(scroll)
  t:expect(t:send("use_item", { source = other, item = scroll }), { reason = "The script means nothing without read magic." })
end)

osr.test("speak_with_animals: a friendly beast gives news, or helps until the spell ends", function(t)
  local seer = manor.visit(t, { class = "cleric", spells = "speak_with_animals" })
  local bear = t:monster("cave_bear", { count = 2 })
  t:dice { reaction = { 9, 12 } }
  t:send("cast_spell", { source = seer, spell = "speak_with_animals" })
  t:expect(act(t, seer, "speak_with_animals.help", nil, bear), { reason = "It is not friendly enough." })
  act(t, seer, "speak_with_animals.talk", nil, bear)
  act(t, seer, "speak_with_animals.news", nil, bear)
  told(t, "Orc (3), 20' to the east: it lairs there.")
  act(t, seer, "speak_with_animals.help", nil, bear)
  t:expect({ bear.side, bear:effect("befriended").remaining }, { "party", seer:effect("speak_with_animals").remaining })
end)

osr.test("speak_with_plants/normal: a thicket lets the party by, and tells who lairs beside it", function(t)
  t:adventure { levels = { ["1"] = {
    map = "+---+---+---+\n| @   ~   1 |\n+---+---+---+", terrain = { ["~"] = "overgrowth" },
    areas = { ["1"] = { encounter = "ogre" } }, wandering = { chance = 0 },
  } } }
  local seer = t:character { class = "cleric", level = 7, spells = "speak_with_plants" }
  t:enter()
  t:expect(t:send("move_party", { direction = "east" }), { accepted = false })
  t:send("cast_spell", { source = seer, spell = "speak_with_plants" })
  told(t, "Ogre, 20' to the east")
  t:send("move_party", { direction = "east" })
  t:send("move_party", { direction = "west" })
  game:pass_time("4 turns")
  t:expect(t:send("move_party", { direction = "east" }), { accepted = false })
end)

osr.test("speak_with_plants/monstrous: rerolls a plant's reaction, and can end a fight", function(t)
  local seer = manor.visit(t, { class = "cleric", spells = "speak_with_plants" })
  local treant = t:monster("treant", { distance = 30 })
  t:dice { reaction = { 4, 12 }, initiative = { 6, 1 } }
  t:send("cast_spell", { source = seer, spell = "speak_with_plants", mode = "monstrous" })
  t:expect(game.mode, "battle")
  t:round { source = seer, action = "speak_with_plants", target = treant }
  t:expect(game.mode, "exploring")
end)

osr.test("ventriloquism: the next group that hears the decoy is surprised on 1-3, light or no light", function(t)
  local seer = manor.cast(t, "ventriloquism")
  act(t, seer, "ventriloquism", nil, game.cell:step("south"))
  t:dice { surprise = { 3, 6 } }
  game:move("6")
  t:expect_event("encounter_started", { monsters_surprised = true })
  t:expect(seer:effect("ventriloquism").state.decoy, false)
end)

osr.test("wizard_eye: scouts round corners and starts no encounter, but cannot pass a door", function(t)
  local seer = manor.cast(t, "wizard_eye")
  act(t, seer, "wizard_eye", { direction = "east" })
  t:expect(act(t, seer, "wizard_eye", { direction = "east" }), { accepted = false })
  act(t, seer, "wizard_eye", { direction = "west" })
  told(t, "Goblin", 0)
  act(t, seer, "wizard_eye", { direction = "south" })
  told(t, "The eye is 20' to the south.")
  told(t, "Goblin, 22' to the southeast")
  t:expect(game.mode, "exploring")
  t:expect(game.cell:reach(30)[5], { area = "6", mapped = true })
end)

osr.test("control_weather: needs the sky, asks the referee, and needs concentration", function(t)
  local seer = manor.visit(t, { level = 12, spells = "control_weather" })
  local cast = { source = seer, spell = "control_weather", args = { weather = "fog" } }
  t:expect(t:send("cast_spell", cast), { reason = "That needs open sky." })
  game.cell:attach { tags = "open_sky" }
  t:answer(true)
  t:send("cast_spell", cast)
  t:expect({ #seer.memorized, seer:is("control_weather") }, { 0, true })
  t:send("move_party", { direction = "south" })
  t:expect(seer:is("control_weather"), false)
end)

osr.test("geas/cast: binds on a failed save, is ruled on daily, and can backfire", function(t)
  local mage, ann = casting.caster(t), t:character()
  t:answer(false)
  t:dice { save = { 1, 1, 1 } }
  mage:cast("geas", { targets = { ann }, args = { task = "Fetch the cup" } })
  t:expect(ann:effect("geas"), { level = 10, state = { task = "Fetch the cup" } })
  t:answer("lapsed")
  game:pass_time("1 day")
  ann:save("death")
  t:expect_event("saving_throw_rolled", { modifier = -1 })
  t:answer(true)
  mage:cast("geas", { targets = { ann }, args = { task = "Drink the sea" } })
  t:expect(mage:is("geas"), true)
end)

osr.test("quest/cast: binds on a failed save, curses refusal, and ends when done", function(t)
  local priest, ann = casting.caster(t, "cleric"), t:character()
  t:answer(true)
  t:dice { save = 1 }
  priest:cast("quest", { targets = { ann }, args = { task = "Free the prince" } })
  t:answer("refused")
  t:answer("str")
  game:pass_time("1 day")
  t:expect(ann.str, 5)
  t:answer("completed")
  game:pass_time("1 day")
  t:expect({ ann.str, ann:is("quest") }, { 10, false })
end)

for spell, fair in pairs { geas = false, quest = true } do
  osr.test(spell .. "/reverse/cast: ends it, but for 5% a level of a stronger caster", function(t)
    local mage, ann = casting.caster(t), t:character()
    t:answer(fair)
    t:dice { save = 1, [spell] = { 10, 11 } }
    mage:cast(spell, { level = 12, targets = { ann }, args = { task = "Go" } })
    mage:cast(spell, { reversed = true, targets = { ann } })
    t:expect(ann:is(spell), true)
    mage:cast(spell, { reversed = true, targets = { ann } })
    t:expect(ann:is(spell), false)
  end)
end
