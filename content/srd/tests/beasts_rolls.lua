-- Abilities that change a monster's rolls, or the rolls against it.

---Has a monster wander upon a lone elf.
---@param t Test
---@param id string
local function meet(t, id)
  t:character { class = "elf", hp = 200 }
  t:enter()
  game:encounter { monster = id }
end

for id, in_six in pairs { bugbear = 3, crab_spider = 4, gelatinous_cube = 4, troglodyte = 4, wererat = 4, weretiger = 4, horned_chameleon = 5, shadow = 5 } do
  osr.test(id .. " surprises more often", function(t)
    t:dice { surprise = 6 }
    meet(t, id)
    t:expect_event("surprise_rolled", { side = "party", threshold = in_six })
  end)
end

for _, id in ipairs { "zombie", "gargoyle", "troglodyte", "crab_giant", "driver_ant", "scorpion_giant", "triceratops" } do
  osr.test(id .. " attacks on sight", function(t)
    t:dice { surprise = 6 }
    meet(t, id)
    t:expect_event("reaction_rolled", {}, 0)
    t:expect(game, { mode = "battle" })
  end)
end

for id, case in pairs { zombie = { 1, 6, "party" }, pit_viper = { 6, 1, "monsters" }, wood_golem = { 3, 3, "party" } } do
  osr.test("against " .. id .. ", the first to act are the " .. case[3], function(t)
    local ann = t:character { hp = 60, equipped = "sword" }
    local beast = t:monster(id)
    t:dice { initiative = { case[1], case[2] }, attack = { 1, 1 } }
    t:round { source = ann, target = beast }
    t:expect(game:creature(t:events("attack_rolled")[1].attacker_id).side, case[3])
  end)
end

for id, bonus in pairs { harpy = 2, medusa = 2, warp_beast = 2 } do
  osr.test(id .. " saves against spells at +2", function(t)
    t:character()
    t:monster(id):save("spells")
    t:expect_event("saving_throw_rolled", { modifier = bonus })
  end)
end

for id, modifiers in pairs { cyclops = { -2, -2 }, stirge = { 2, 0 } } do
  osr.test(id .. " has its modifier to hit", function(t)
    t:character()
    t:monster(id)
    t:dice { attack = { 1, 1 } }
    t:round()
    t:round()
    t:expect(t:events("attack_rolled"), { { modifier = modifiers[1] }, { modifier = modifiers[2] } })
  end)
end

osr.test("a scorpion stings at +2 after a claw hits", function(t)
  t:character { hp = 60 }
  t:monster("scorpion_giant")
  t:dice { attack = { 19, 1, 1, 1, 1, 1 } }
  t:round()
  t:round()
  t:expect(t:events("attack_rolled", { attack_name = "sting" }), { { modifier = 2 }, { modifier = 0 } })
end)
