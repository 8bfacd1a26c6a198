local orders = osr.import("orders")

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

osr.test("genie_powers: each works three times a day", function(t)
  local ann, djinni = with_ally(t, "djinni_lesser")
  for _ = 1, 3 do orders.act(t, djinni, "food") end
  t:expect(ann.items, { { quantity = 12 }, { quantity = 12 }, { quantity = 12 } })
  t:expect(orders.act(t, djinni, "food"), { code = "rule.used_up" })
  orders.act(t, djinni, "invisibility")
  t:expect(djinni:is("invisible"), true)
  game:pass_time("1 day")
  t:expect(orders.act(t, djinni, "food"), { accepted = true })
end)

osr.test("genie_powers: goods last, gold lasts a day and iron a round", function(t)
  local ann, djinni = with_ally(t, "djinni_lesser")
  t:expect(orders.act(t, djinni, "goods", { what = "leather", count = 6 }), { accepted = false })
  t:expect(orders.act(t, djinni, "metal", { what = "gold" }), { accepted = false })
  game:move("town")
  orders.act(t, djinni, "goods", { what = "rope" })
  orders.act(t, djinni, "metal", { what = "gold", count = 100 })
  orders.act(t, djinni, "metal", { what = "crowbar" })
  t:expect(ann, { gp = 100, items = { "rope", "crowbar" } })
  game:pass_time("1 round")
  t:expect(ann, { gp = 100, items = { "rope" } })
  game:pass_time("145 turns")
  t:expect(ann, { gp = 0, items = { "rope" } })
end)

osr.test("genie_powers: an illusion stays while the genie does other things", function(t)
  local ann, djinni = with_ally(t, "djinni_lesser")
  orders.act(t, djinni, "illusion")
  orders.act(t, djinni, "food")
  t:expect(#game:find { only = "phantom" }, 1)
  ann:cast("dispel_magic", { level = 10, targets = djinni })
  t:expect(#game:find { only = "phantom" }, 0)
end)

osr.test("genie_powers: a djinni takes five rounds to become a whirlwind, which batters a rank", function(t)
  local _, djinni = with_ally(t, "djinni_lesser")
  orders.act(t, djinni, "whirlwind")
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
  orders.act(t, djinni, "gas")
  t:expect({ djinni.ac, djinni:can("attacking") }, { -2, false })
  orders.act(t, djinni, "solidify")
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
