local observe = osr.import("observe")

for id, modifiers in pairs { cyclops = { -2, -2 }, stirge = { 2, 0 } } do
  osr.test("attack_modifier: " .. id .. " has its modifier to hit", function(t)
    t:character()
    t:monster(id)
    t:dice { attack = { 1, 1 } }
    t:round()
    t:round()
    t:expect(t:events("attack_rolled"), { { modifier = modifiers[1] }, { modifier = modifiers[2] } })
  end)
end

osr.test("attack_modifier: a scorpion stings at +2 after a claw hits", function(t)
  t:character { hp = 60 }
  t:monster("scorpion_giant")
  t:dice { attack = { 19, 1, 1, 1, 1, 1 } }
  t:round()
  t:round()
  t:expect(t:events("attack_rolled", { attack_name = "sting" }), { { modifier = 2 }, { modifier = 0 } })
end)

osr.test("attack_modifier: an orc is at -1 in daylight, and a cyclops always at -2", function(t)
  local hero = t:character()
  local orc, cyclops = t:monster("orc"), t:monster("cyclops")
  t:expect({ observe.modifier(t, orc, hero), observe.modifier(t, cyclops, hero) }, { 0, -2 })
  hero:cast("continual_light_c", { mode = "illuminate", targets = hero })
  t:expect(observe.modifier(t, orc, hero), -1)
end)

osr.test("attack_modifier: a stirge's first attack is at +2, as is a sting after a claw", function(t)
  local hero = t:character { hp = 100 }
  local stirge, scorpion = t:monster("stirge"), t:monster("scorpion_giant")
  t:expect({ observe.modifier(t, stirge, hero), observe.modifier(t, stirge, hero) }, { 2, 0 })
  t:dice { attack = { 20, 1 } }
  scorpion:attack(hero, { with = "claw" })
  scorpion:attack(hero, { with = "sting" })
  t:expect_event("attack_rolled", { attack_name = "sting", modifier = 2 })
end)
