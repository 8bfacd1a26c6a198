local orders = osr.import("orders")

---@param t Test
---@param giver Creature
---@param taker Creature
---@param gp integer
local function hand(t, giver, taker, gp) t:send("give_items", { source = giver, recipient = taker, coins = { gp = gp } }) end

osr.test("pack_animal: a bought mule slows past 2,000 coins, and stops past 4,000", function(t)
  local hero = t:character { gp = 4031 }
  local mule = orders.buy(t, hero, "mule")
  hand(t, hero, mule, 2000)
  t:expect({ mule.side, mule.movement, #hero.items }, { "party", 120, 0 })
  hand(t, hero, mule, 2000)
  t:expect(mule.movement, 60)
  hand(t, hero, mule, 1)
  t:enter()
  t:expect(t:send("move_party", { direction = "east" }), { code = "exploration.move.cannot_move" })
  hand(t, mule, hero, 1000)
  t:expect({ mule.movement, hero.gp }, { 60, 1000 })
end)

osr.test("pack_animal: treasure on a mule earns XP, and a dead mule's load is left", function(t)
  local hero = t:character { gp = 30 }
  local mule = orders.buy(t, hero, "mule")
  t:send("enter_dungeon", { dungeon = "the_test_arena" })
  hero:gain { gp = 500 }
  hand(t, hero, mule, 500)
  t:send("travel_to_town")
  t:expect(hero, { xp = 500 })
  t:enter()
  mule:kill()
  t:send("take_treasure", { feature_id = "pile" })
  t:expect(hero, { gp = 500 })
end)

osr.test("pack_animal: a horse waits outside", function(t)
  local hero = t:character { gp = 40 }
  local horse = orders.buy(t, hero, "draft_horse")
  t:send("enter_dungeon", { dungeon = "the_test_arena" })
  t:expect(horse, { away = true })
  t:send("travel_to_town")
  t:expect(horse, { away = false })
end)

osr.test("pack_animal: a djinni bears a double load for three turns, then rests for one", function(t)
  local hero = t:character { gp = 12000 }
  local djinni = hero:spawn({ monster = "djinni_lesser", side = "party" })[1]
  hand(t, hero, djinni, 12000)
  game:pass_time("2 turns")
  t:expect(djinni.movement, 90)
  game:pass_time("1 turn")
  t:expect(djinni.movement, 0)
  game:pass_time("1 turn")
  t:expect(djinni.movement, 90)
end)

for gp, code in pairs { [2000] = "encounter.evasion.succeeded", [2001] = "encounter.evasion.pursuit" } do
  osr.test("pack_animal: the party flees at the rate of a mule that bears " .. gp .. " coins", function(t)
    local hero = t:character { gp = 30 + gp, hp = 100 }
    hand(t, hero, orders.buy(t, hero, "mule"), gp)
    t:monster("gnoll", { distance = 100 })
    t:send("evade")
    t:expect_event(code)
  end)
end
