local observe = osr.import("observe")

osr.test("sword_plus_1_flaming: burns a troll that cannot be missed", function(t)
  local ann = t:character { equipped = "sword_plus_1_flaming" }
  t:enter()
  t:send("use_item", { source = ann, item = ann.wielded[1] })
  local troll = t:monster("troll", { hp = 40 })
  troll:attach("paralysed")
  t:dice { damage = 4 }
  t:round { source = ann, target = troll }
  t:expect(troll, { scars = 6 })
end)

for foe, bonus in pairs { ogre = 1, troll = 2, giant_roc = 2, zombie = 3, treant = 3 } do
  osr.test("sword_plus_1_flaming: is +" .. bonus .. " against " .. foe, function(t)
    local ann = t:character { equipped = "sword_plus_1_flaming" }
    t:enter()
    t:send("use_item", { source = ann, item = ann:has("sword") })
    t:expect(game, { lit = true })
    local monster = t:monster(foe, { hp = 30 })
    observe.expect_bonus(t, ann, monster, bonus)
    if foe == "troll" then t:expect(monster, { scars = 6 }) end
  end)
end

osr.test("sword_plus_1_flaming: while it blazes it lights a torch, with no tinder", function(t)
  local ann = t:character { equipped = "sword_plus_1_flaming", carried = "torch" }
  t:enter()
  t:expect(t:send("light_source", { source = ann, item = "torch" }), { code = "exploration.light.no_flame" })
  t:send("use_item", { source = ann, item = ann:has("sword_plus_1_flaming") })
  t:send("light_source", { source = ann, item = "torch" })
  t:expect_event("exploration.light.lit", { source = "torch" })
end)
