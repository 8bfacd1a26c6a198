local grounds = osr.import("grounds")
local maps = osr.import("maps")
local orders = osr.import("orders")

osr.test("potion_of_speed: two searches take one turn", function(t)
  local ann = grounds.enter(t, maps.corridor, { class = "elf", carried = "potion_of_speed" })
  t:send("use_item", { source = ann, item = ann:has("potion") })
  for _, kind in ipairs { "secret_doors", "room_traps" } do t:send("search", { source = ann, kind = kind }) end
  t:expect(game.round, 60)
end)

osr.test("potion_of_speed: a potion of speed doubles movement and attacks", function(t)
  local ann = t:character { hp = 50, equipped = "sword" }
  orders.drink(t, ann, "potion_of_speed")
  t:expect(ann, { movement = 240 })
  t:round { source = ann, target = t:monster("ogre", { hp = 40 }) }
  t:expect_event("attack_rolled", { attacker_id = ann }, 2)
end)
