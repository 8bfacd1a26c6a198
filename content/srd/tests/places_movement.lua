local grounds = osr.import("grounds")
local step, crossing = grounds.step, grounds.crossing

---@param t Test
---@param who Creature
---@param id string
---@param targets? Creature[]
local function use(t, who, id, targets) return t:send("use_item", { source = who, item = who:has(id) or who:receive(id), targets = targets }) end

osr.test("levitate: crosses a chasm along a wall but not in open air, and ferries nobody", function(t)
  local mage, ann = grounds.enter(t, {
    map = "+---+---+---+\n| @   ~   ~ |\n+   +   +   +\n| .   ~   ~ |\n+   +   +   +\n| .   ~   ~ |\n+---+---+---+\n",
    terrain = { ["~"] = { abilities = "chasm", tags = "open_sky" } },
  }, { spells = "levitate" }, {})
  t:send("cast_spell", { source = mage, spell = "levitate" })
  t:expect(mage:effect("levitating").remaining, 16 * 60 - 1)
  t:expect(step(t), { accepted = false })
  ann:kill()
  step(t)
  t:expect(step(t, "south"), { accepted = false })
end)

osr.test("boots_of_levitation: lift the wearer up a cliff at 20' a round, at will", function(t)
  local mage = grounds.enter(t, crossing { abilities = { cliff = { height = 60 } } }, { equipped = "boots_of_levitation" })
  t:expect(step(t), { accepted = false })
  use(t, mage, "boots_of_levitation")
  step(t)
  t:expect({ game.round, mage:effect("aloft").remaining == nil }, { 4, true })
end)

osr.test("potion_of_levitation: lifts the drinker at 60' a round", function(t)
  local mage = grounds.enter(t, crossing { abilities = { cliff = { height = 60 } } })
  use(t, mage, "potion_of_levitation")
  step(t)
  t:expect(game.round, 2)
end)

osr.test("potion_of_flying: crosses a chasm at 360'", function(t)
  local mage = grounds.enter(t, crossing("chasm"))
  use(t, mage, "potion_of_flying")
  step(t)
  t:expect({ game:at("chasm"), mage.movement }, { true, 360 })
end)

osr.test("boots_of_speed: give 240' for 12 hours on the move, and then need a day's rest", function(t)
  local mage = grounds.enter(t, crossing { tags = "earth" }, { equipped = "boots_of_speed" })
  for turn = 1, 72 do
    t:expect(mage.movement, 240)
    step(t, turn % 2 == 1 and "east" or "west")
    game:pass_time("1 turn")
  end
  t:send("rest", { kind = "night" })
  t:expect({ mage.movement, mage:is("exhausted") }, { 120, true })
  t:send("rest", { kind = "day" })
  t:expect({ mage.movement, mage:is("exhausted") }, { 240, false })
end)

osr.test("boots_of_travelling_and_leaping: never tire, and jump three cells", function(t)
  local mage, ann = grounds.enter(t, crossing("chasm", 3), { equipped = "boots_of_travelling_and_leaping" }, {})
  game:pass_time("7 turns")
  t:expect({ mage:is("fatigue"), ann:is("fatigue") }, { false, true })
  ann:kill()
  for _ = 1, 4 do step(t) end
  t:expect({ game.area, mage.hp }, { "1", 60 })
end)

osr.test("boots_of_travelling_and_leaping: do not jump four cells", function(t)
  grounds.enter(t, crossing("chasm", 4), { equipped = "boots_of_travelling_and_leaping" })
  t:expect(step(t), { reason = "There is no floor there." })
end)

osr.test("broom_of_flying: carries one at 240' or two at 180', until it is given up", function(t)
  local mage, ann = grounds.enter(t, crossing("chasm"), {}, {})
  use(t, mage, "broom_of_flying", { mage })
  t:expect({ mage.movement, ann:is("aloft") }, { 240, false })
  use(t, mage, "broom_of_flying", { ann })
  t:expect({ mage.movement, ann.movement, ann:is("aloft") }, { 180, 180, true })
  t:send("drop_items", { source = mage, item_ids = { mage:has("broom_of_flying") } })
  t:expect({ mage:is("aloft"), ann:is("aloft") }, { false, false })
end)

osr.test("flying_carpet: carries up to three, more slowly for each", function(t)
  local mage, ann, bo, cy = grounds.enter(t, crossing("chasm"), {}, {}, {}, {})
  for i, riders in ipairs { { mage }, { ann }, { ann, bo } } do
    use(t, mage, "flying_carpet", riders)
    t:expect(mage.movement, 360 - 60 * i)
  end
  t:expect(use(t, mage, "flying_carpet", { ann, bo, cy }), { reason = "It carries no more than 3." })
  t:expect({ bo:is("aloft"), cy:is("aloft") }, { true, false })
end)

osr.test("ring_of_water_walking: crosses deep water in plate, at full speed", function(t)
  local ann = grounds.enter(t, crossing("deep_water"), { class = "fighter", equipped = { "plate_mail", "ring_of_water_walking" } })
  local rate = ann.movement
  step(t)
  t:expect(ann, { alive = true, movement = rate })
end)

osr.test("rope_of_climbing: takes the whole party up 50' with no roll", function(t)
  local mage = grounds.enter(t, crossing { abilities = { cliff = { height = 50 } } }, {}, {})
  t:expect(step(t), { accepted = false })
  use(t, mage, "rope_of_climbing")
  step(t)
  step(t)
  t:expect_event("detection_rolled", {}, 0)
  t:expect(step(t, "west"), { accepted = false })
end)

osr.test("potion_of_diminution: fits a crack, goes unnoticed while still, and hurts nobody", function(t)
  local mage = grounds.enter(t, crossing("crack"), { equipped = "dagger" })
  t:expect(step(t), { reason = "The gap is too narrow." })
  use(t, mage, "potion_of_diminution")
  step(t)
  t:dice { potion_of_diminution = 11, attack = { 20, 1 }, surprise = { 6, 6 }, reaction = 2 }
  local orc = game:spawn { monster = "orc", hp = 5, distance = 5 }[1]
  t:round()
  t:expect_event("attack_rolled", {}, 0)
  t:round { source = mage, target = orc }
  t:expect({ orc.hp, orc:sees(mage) }, { 5, true })
end)
