local crypt = osr.import("crypt")

---Has a werewolf take over half of someone's 20 hit points, with a curse of 4 days.
---@param t Test
---@param class string
local function mauled(t, class)
  local ann = t:character { class = class, hp = 20 }
  t:character()
  local wolf = t:monster("werewolf")
  crypt.strike(t, wolf, ann, { damage = 8 })
  crypt.strike(t, wolf, ann, { damage = 2 })
  t:expect(ann:is("were_curse"), false)
  crypt.strike(t, wolf, ann, { damage = 2, lycanthropy = 4 })
  game:end_encounter()
  game:move("town")
  game:pass_time("1 day")
  t:expect(t:shows("lycanthropy"), false)
  game:pass_time("1 day")
  t:expect(t:shows("lycanthropy"), true)
  return ann
end

osr.test("lycanthropy: a human shows signs halfway, and then leaves play", function(t)
  local ann = mauled(t, "fighter").id
  game:pass_time("2 days")
  t:expect({ #game.party, game:creature(ann) or false }, { 1, false })
end)

osr.test("lycanthropy: a dwarf dies of it", function(t)
  local ann = mauled(t, "dwarf")
  game:pass_time("2 days")
  t:expect(ann.alive, false)
end)

osr.test("lycanthropy: cure disease ends it", function(t)
  local ann = mauled(t, "fighter")
  game.party[2]:cast("cure_disease", { level = 6, targets = { ann } })
  game:pass_time("3 days")
  t:expect({ #game.party, ann:is("lycanthropy_incubation") }, { 2, false })
end)

osr.test("were_form: it turns human to talk, and is then hurt by steel until it changes back", function(t)
  local ann = t:character { hp = 300 }
  local bear = t:monster("werebear", { hp = 30 })
  game:set_stance("hostile")
  t:expect(t:send("parley", { source = ann }), { reason = "In that form it cannot talk." })
  game:set_stance("indifferent")
  t:dice { reaction = 9 }
  t:send("parley", { source = ann })
  bear:damage(5)
  t:expect(bear, { ac = 8, hp = 25 })
  crypt.play_until(t, function() return bear.ac == 2 end)
  bear:damage(5)
  t:expect(bear.hp, 25)
  t:monster("skeleton")
  bear:kill()
  t:expect(bear:is("human_form"), true)
end)

osr.test("were_form: a wererat talks as it is, and a devil swine changes only at night", function(t)
  local ann = t:character()
  local rat = t:monster("wererat")
  t:dice { reaction = { 9, 9 } }
  t:send("parley", { source = ann })
  t:expect(rat.ac, 7)
  game:end_encounter()
  t:monster("devil_swine")
  game:set_stance("indifferent")
  t:expect(t:send("parley", { source = ann }), { accepted = false })
  game:end_encounter()
  game:pass_time("72 turns")
  local swine = t:monster("devil_swine")
  game:set_stance("indifferent")
  t:send("parley", { source = ann })
  t:expect(swine.ac, 9)
end)

osr.test("wolfsbane: a lycanthrope that is hit with it and fails to save runs", function(t)
  local ann = t:character { hp = 60, carried = "wolfsbane" }
  local wolf = t:monster("werewolf")
  t:dice { attack = 20, save = 1 }
  t:round { source = ann, action = "strike_with_wolfsbane", target = wolf }
  t:expect(wolf.position > 5, true)
end)

osr.test("spooks_animals: a horse that fails its morale bolts", function(t)
  local ann = t:character()
  local horses = ann:spawn { monster = "riding_horse", count = 2, side = "party" }
  horses[1]:attach { set = { morale = 1 } }
  horses[2]:attach { set = { morale = 12 } }
  t:monster("werewolf", { count = 2 })
  t:expect({ horses[1]:is("fleeing"), horses[2]:is("fleeing") }, { true, false })
end)

osr.test("summon_allies: a wererat calls giant rats, once", function(t)
  crypt.steel(t:character { hp = 900 })
  local rat = t:monster("wererat")
  crypt.play_until(t, function() return rat:is("calling") or #game:find { only = "giant_rat" } > 0 end)
  for _ = 1, 16 do t:round() end
  local rats = #game:find { side = "monsters", only = "giant_rat" }
  t:expect(rats == 1 or rats == 2, true)
  t:expect_event("effect_attached", { kind = "calling" }, 1)
end)

---Leaves a lycanthrope nothing to do but fight.
---@param beast Creature
local function alone(beast) beast:become(beast.monster, { abilities = { summon_allies = false } }) end

osr.test("bear_hug: a werebear hugs when both claws hit", function(t)
  local ann = t:character { hp = 60 }
  alone(t:monster("werebear"))
  t:dice { attack = { 19, 19, 1 }, damage = { 2, 2, 9 } }
  t:round()
  t:expect(ann.hp, 47)
end)

osr.test("scroll_of_protection_from_lycanthropes: holds off only the number rolled", function(t)
  local ann = t:character { hp = 90, carried = "scroll_of_protection_from_lycanthropes" }
  t:dice { scroll_of_protection_from_lycanthropes = { 9, 1, 4 } }
  t:enter()
  ann:attach { light = 30 }
  t:send("use_item", { source = ann, item = ann:has("scroll") })
  local pack = t:monster("werewolf", { count = 2 }).group
  for _, wolf in ipairs(pack) do alone(wolf) end
  t:round()
  t:expect(t:events("attack_rolled"), { { attacker_id = pack[2] } })
end)

osr.test("battle_rage: a wereboar rages only in human form", function(t)
  local ann = t:character { hp = 90 }
  local boar = t:monster("wereboar")
  game:set_stance("indifferent")
  t:dice { reaction = 9 }
  t:send("parley", { source = ann })
  boar:attack(ann)
  boar:cure("human_form")
  boar:attack(ann)
  t:expect(t:events("attack_rolled"), { { modifier = 2 }, { modifier = 0 } })
end)
