local lairs = osr.import("lairs")
local orders = osr.import("orders")

---A lancer on a new mount, under the open sky.
---@param t Test
---@param animal string
local function lancer(t, animal)
  lairs.build(t, { tags = "open_sky" })
  local knight = t:character { gp = 250, hp = 100, equipped = { "lance", "plate_mail" } }
  local mount = orders.buy(t, knight, animal)
  t:send("take_action", { source = mount, action = "rideable.ride", target = knight })
  lairs.walk_in(t)
  return knight, mount
end

osr.test("rideable: a lancer's run doubles the damage, and the horse strikes only afterwards", function(t)
  local knight, horse = lancer(t, "war_horse")
  t:expect(knight.movement, 120)
  local foe = t:monster("ogre", { hp = 50, distance = 85 })
  foe:attach { prevents = { "moving", "attacking" } }
  t:round { source = knight, target = foe, move = "close" }
  t:expect({ knight.position, horse.position }, { 40, 40 })
  t:dice { attack = 19, damage = 5 }
  t:round { source = knight, target = foe, move = "close" }
  t:expect_event("attack_rolled", {}, 1)
  t:dice { attack = { 19, 1, 1 }, damage = 5 }
  t:round { source = knight, target = foe }
  t:expect(foe, { hp = 35 })
  t:expect_event("attack_rolled", { attacker_id = horse }, 2)
end)

osr.test("rideable: a camel cannot charge, and a dead one bears nobody", function(t)
  local knight, camel = lancer(t, "camel")
  local foe = t:monster("ogre", { hp = 50, distance = 105 })
  foe:attach { prevents = { "moving", "attacking" } }
  t:round { source = knight, target = foe, move = "close" }
  t:dice { attack = { 19, 1, 1 }, damage = 5 }
  t:round { source = knight, target = foe, move = "close" }
  t:expect(foe, { hp = 45 })
  camel:kill()
  t:expect({ knight:is("riding"), knight.movement }, { false, 60 })
end)
