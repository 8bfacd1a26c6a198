osr.test("poison_immunity: a robber fly shrugs off a bee, but not a viper", function(t)
  t:character()
  local fly = t:monster("robber_fly", { hp = 16 })
  local bee, viper = fly:spawn("killer_bee")[1], fly:spawn("pit_viper")[1]
  t:dice { attack = { 20, 20 }, save = { 1, 1 } }
  bee:attack(fly)
  t:expect(fly.alive, true)
  viper:attack(fly)
  t:expect(fly.alive, false)
end)

osr.test("poison_immunity: nothing poisons a locust", function(t)
  t:character()
  local locust = t:monster("cave_locust")
  locust:kill { type = "poison" }
  t:expect({ locust.alive, locust:attach("poisoned") or false }, { true, false })
end)

osr.test("poison_immunity: yellow mould does nothing to a locust", function(t)
  local ann = t:character { hp = 60 }
  local locust, mould = t:monster("cave_locust", { hp = 9 }), t:monster("yellow_mould")
  t:dice { spore_cloud = 1 }
  mould:damage(1)
  t:expect({ locust.hp, ann.hp < 60 }, { 9, true })
end)
