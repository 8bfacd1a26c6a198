local crypt, grounds = osr.import("crypt"), osr.import("grounds")

---Two members, of whom the first fails every save and the second none.
---@param t Test
---@param sheet? table the first's
local function pair(t, sheet)
  local ann, bo = t:character(sheet or { hp = 300 }), t:character { hp = 900, carried = "battle_axe" }
  crypt.doom(ann)
  crypt.steel(bo)
  return ann, bo
end

osr.test("charm: a harpy's song turns those who fail, until the last harpy dies", function(t)
  local ann, bo = pair(t)
  local harpy = t:monster("harpy", { count = 2 })
  local other = harpy.group[2]
  t:round()
  t:round()
  t:expect({ ann.side, ann:can("casting"), bo.side }, { "monsters", false, "party" })
  t:expect_event("saving_throw_rolled", { target_id = bo }, 1)
  t:expect_event("attack_rolled", { attacker_id = ann, defender_id = harpy }, 0)
  harpy:kill()
  t:expect(ann.side, "monsters")
  other:kill()
  t:expect({ ann.side, ann:is("charmed") }, { "party", false })
end)

osr.test("charm: a victim who is dragged away can use no magic item", function(t)
  local ann = pair(t, { hp = 300, carried = "potion_of_healing" })
  t:monster("harpy")
  t:round()
  game:end_encounter()
  t:expect(t:send("use_item", { source = ann, item = ann.items[1] }), { reason = "A charm holds them back." })
end)

for _, id in ipairs { "vampire_7", "devil_swine" } do
  osr.test("charm: a " .. id .. " charms at -2, until it falls", function(t)
    local ann, bo = t:character { hp = 900 }, t:character { hp = 900 }
    local master = t:monster(id)
    master:become(id, { abilities = { summon_allies = false } })
    crypt.muzzle(master)
    t:dice { save = 1 }
    crypt.play_until(t, function() return ann:is("charmed") or bo:is("charmed") end)
    t:expect_event("saving_throw_rolled", { modifier = -2 })
    master:damage(200, { type = "magic" })
    t:expect(#game:find { only = "charmed" }, 0)
  end)
end

for count, charmed in pairs { [9] = false, [10] = true } do
  osr.test("charm: " .. count .. " nixies " .. (charmed and "charm for a year" or "are too few"), function(t)
    local ann = pair(t)
    t:monster("nixie", { count = count })
    for _ = 1, 8 do t:round() end
    t:expect({ ann:is("charmed"), ann:is("breathes_water") }, { charmed, charmed })
    if charmed then t:expect(math.ceil(ann:effect("charmed").remaining / 8640), 365) end
  end)
end

for _, rescued in ipairs { false, true } do
  osr.test("dryad_lure: the victim is " .. (rescued and "saved by her death" or "lost after the next round"), function(t)
    local ann = pair(t)
    local dryad = t:monster("dryad")
    crypt.play_until(t, function() return ann:is("lured") end)
    if rescued then dryad:kill() else t:round() end
    t:expect(#game.party, rescued and 2 or 1)
  end)
end

osr.test("tree_bond: once hurt she vanishes into her tree", function(t)
  t:character()
  t:monster("dryad", { hp = 9 }):damage(1)
  t:round()
  t:expect_event("monster_defeated", { outcome = "routed" })
end)

osr.test("tree_bond: she dies with her tree", function(t)
  local ann = t:character { carried = "battle_axe" }
  crypt.steel(ann)
  local dryad = t:monster("dryad")
  t:dice { axe_to_hand = { 8, 8, 2 } }
  for _ = 1, 3 do t:round { source = ann, action = "hew_tree", target = dryad } end
  t:expect_event("monster_defeated", { outcome = "slain" })
end)

osr.test("tree_bond: she dies beyond 240' from it", function(t)
  grounds.enter(t, grounds.crossing({ tags = "earth" }, 25))
  local dryad = t:monster("dryad")
  dryad:join("party")
  game:end_encounter()
  for _ = 1, 24 do grounds.step(t) end
  t:expect(dryad.alive, true)
  grounds.step(t)
  t:expect_event("death", { target_id = dryad })
end)

for ground, trees in pairs { vegetation = 2, earth = 0 } do
  osr.test("animate_trees: near " .. ground .. " a treant keeps " .. trees .. " trees", function(t)
    grounds.enter(t, crypt.level { tags = ground }, { hp = 900 })
    local treant = t:monster("treant")
    t:round()
    t:round()
    local roused = game:find { only = "animated" }
    t:expect(roused, trees == 2 and { { movement = 30, ac = 2 }, { movement = 30 } } or {})
    t:expect(#roused, trees)
    treant:kill()
    t:expect(game.mode, "exploring")
  end)
end

osr.test("natural_invisibility: a pixie cannot be attacked at first, and then at -2", function(t)
  local ann = t:character { hp = 60 }
  local pixie = t:monster("pixie", { hp = 8 })
  t:expect(t:round { source = ann, target = pixie }, { accepted = false })
  t:round()
  t:dice { attack = 2 }
  t:round { source = ann, target = pixie }
  t:expect_event("attack_rolled", { attacker_id = ann, modifier = -2 })
  t:expect(pixie:is("invisible"), true)
end)

osr.test("natural_invisibility: detect invisible undoes the penalty", function(t)
  local ann = t:character { hp = 60 }
  t:enter()
  ann:cast("detect_invisible", { level = 5 })
  local pixie = t:monster("pixie", { hp = 8 })
  t:dice { attack = { 2, 2, 2 } }
  t:round { source = ann, target = pixie }
  t:round { source = ann, target = pixie }
  t:expect_event("attack_rolled", { attacker_id = ann, modifier = 0 }, 2)
end)

---@param t Test
---@return Creature mimic, Creature model, Creature other
local function copied(t)
  local ann, bo = t:character { name = "Ann", hp = 60 }, t:character { name = "Bo", hp = 60 }
  local mimic = t:monster("doppelganger", { hp = 30 })
  t:round()
  if mimic:effect("impersonating").state.model == ann.id then return mimic, ann, bo end
  return mimic, bo, ann
end

osr.test("impersonate: it fights its model, who draws half the attacks on it", function(t)
  local mimic, model, other = copied(t)
  t:dice { impersonate = { 1, 2 } }
  other:attack(mimic)
  other:attack(mimic)
  t:expect(t:events("attack_rolled"), { { defender_id = model.id }, { defender_id = model.id }, { defender_id = mimic.id } })
  t:monster("skeleton")
  t:expect(t:shows("Doppelg"), false)
  mimic:kill()
  t:expect(mimic:is("impersonating"), false)
end)

for _, seen in ipairs { false, true } do
  osr.test("replace_character: the referee is asked only if nobody saw (seen: " .. tostring(seen) .. ")", function(t)
    local mimic, model, other = copied(t)
    if seen then other:attach { kind = "light", light = 30 } else t:answer(true) end
    model:set_hp(1)
    crypt.strike(t, mimic, model)
    t:expect(mimic.side, seen and "monsters" or "party")
  end)
end
