-- Genies and unicorns, as foes and as allies.
local grounds = osr.import("grounds")

---@param t Test
---@param monster string
---@return Creature, Creature
local function with_ally(t, monster)
  local ann = t:character { hp = 200 }
  t:enter()
  local ally = game:spawn({ monster = monster, side = "party", hp = 200 })[1]
  ally:attach { tags = "under_orders" }
  return ann, ally
end

---@param t Test
---@param who Creature
---@param action string
---@param args? table
---@return Result
local function bid(t, who, action, args) return t:send("take_action", { source = who, action = action, args = args }) end

osr.test("genie_powers: each works three times a day", function(t)
  local ann, djinni = with_ally(t, "djinni_lesser")
  for _ = 1, 3 do bid(t, djinni, "food") end
  t:expect(ann.items, { { quantity = 12 }, { quantity = 12 }, { quantity = 12 } })
  t:expect(bid(t, djinni, "food"), { code = "rule.used_up" })
  bid(t, djinni, "invisibility")
  t:expect(djinni:is("invisible"), true)
  game:pass_time("1 day")
  t:expect(bid(t, djinni, "food"), { accepted = true })
end)

osr.test("genie_powers: goods last, gold lasts a day and iron a round", function(t)
  local ann, djinni = with_ally(t, "djinni_lesser")
  t:expect(bid(t, djinni, "goods", { what = "leather", count = 6 }), { accepted = false })
  t:expect(bid(t, djinni, "metal", { what = "gold" }), { accepted = false })
  game:move("town")
  bid(t, djinni, "goods", { what = "rope" })
  bid(t, djinni, "metal", { what = "gold", count = 100 })
  bid(t, djinni, "metal", { what = "crowbar" })
  t:expect(ann, { gp = 100, items = { "rope", "crowbar" } })
  game:pass_time("1 round")
  t:expect(ann, { gp = 100, items = { "rope" } })
  game:pass_time("145 turns")
  t:expect(ann, { gp = 0, items = { "rope" } })
end)

osr.test("genie_powers: an illusion stays while the genie does other things", function(t)
  local ann, djinni = with_ally(t, "djinni_lesser")
  bid(t, djinni, "illusion")
  bid(t, djinni, "food")
  t:expect(#game:find { only = "phantom" }, 1)
  ann:cast("dispel_magic", { level = 10, targets = djinni })
  t:expect(#game:find { only = "phantom" }, 0)
end)

osr.test("genie_powers: a djinni takes five rounds to become a whirlwind, which batters a rank", function(t)
  local _, djinni = with_ally(t, "djinni_lesser")
  bid(t, djinni, "whirlwind")
  game:pass_time("3 rounds")
  t:expect(djinni:is("whirling"), false)
  game:pass_time("1 round")
  local orc = t:monster("orc", { count = 2, hp = 20, distance = 30 })
  t:dice { damage = { 7, 7 }, save = { 1, 20 } }
  t:round { source = djinni, action = "sweep", target = orc }
  t:expect(orc.group, { { hp = 13 }, { hp = 13 } })
  t:expect_event("effect_attached", { kind = "swept_aside" }, 1)
end)

osr.test("genie_powers: a gaseous djinni cannot strike until it is solid again", function(t)
  local _, djinni = with_ally(t, "djinni_lesser")
  bid(t, djinni, "gas")
  t:expect({ djinni.ac, djinni:can("attacking") }, { -2, false })
  bid(t, djinni, "solidify")
  t:expect({ djinni.ac, djinni:can("attacking") }, { 5, true })
end)

osr.test("genie_powers: a hostile efreeti blazes three times, for an extra die", function(t)
  t:character { hp = 3000 }
  t:monster("efreeti_lesser")
  for _ = 1, 40 do t:round() end
  t:expect_event("effect_attached", { kind = "pillar_of_flame" }, 3)
  t:expect_event("damage_dealt", { keys = { "fire" } })
end)

osr.test("genie_powers: an efreeti's wall of fire stops the weak", function(t)
  local ann, efreeti = with_ally(t, "efreeti_lesser")
  local skeleton = t:monster("skeleton", { distance = 25 })
  t:round { source = efreeti, action = "screen" }
  t:expect(skeleton:distance(ann) > 5, true)
end)

osr.test("bound_servitor: the referee twists each order, for 101 days", function(t)
  t:character()
  local efreeti = game:spawn({ monster = "efreeti_lesser", side = "party" })[1]
  t:answer(true)
  bid(t, efreeti, "bound_servitor", { order = "Make us rich." })
  t:expect(#game:find { only = "efreeti_lesser" }, 1)
  game:pass_time("1 turn")
  local servitude = assert(efreeti:effect("servitude"))
  t:expect(math.ceil(servitude.remaining / 8640), 101)
  servitude:last("1 round")
  game:pass_time("1 round")
  t:expect(#game:find { only = "efreeti_lesser" }, 0)
end)

osr.test("teleport_away: a badly hurt unicorn leaves the battle", function(t)
  t:character { hp = 100 }
  local unicorn = t:monster("unicorn", { hp = 20 })
  t:round()
  t:expect(game.mode, "battle")
  unicorn:damage(11)
  t:round()
  t:expect_event("monster_defeated", { outcome = "routed" })
end)

osr.test("unicorn_bond, teleport_away: a maiden rides it, and is carried off once a day", function(t)
  local ann, bo = grounds.enter(t, grounds.crossing("water", 2), {}, {})
  local far = assert(game.cell:step("east")):step("east")
  assert(far):map()
  t:dice { reaction = 9 }
  local unicorn = game:spawn("unicorn")[1]
  t:answer(false)
  t:send("take_action", { source = unicorn, action = "unicorn_bond", target = bo, args = { to = "ride" } })
  t:expect(unicorn.side, "monsters")
  t:answer(true)
  t:send("take_action", { source = unicorn, action = "unicorn_bond", target = ann, args = { to = "ride" } })
  t:expect({ unicorn.side, ann.movement }, { "party", 240 })
  t:send("take_action", { source = unicorn, action = "teleport", target = far })
  t:expect(assert(far).waiting, { ann, unicorn })
  grounds.step(t)
  grounds.step(t)
  t:expect(t:send("take_action", { source = unicorn, action = "teleport", target = game.cell }), { code = "rule.used_up" })
end)
