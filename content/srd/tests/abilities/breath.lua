---@param t Test
---@param monster string
---@param options? table
---@return Creature
local function without_spells(t, monster, options)
  local beast = t:monster(monster, options)
  beast:lose { spell = beast.memorized }
  return beast
end

for dragon, element in pairs { black = "acid", blue = "lightning", green = "gas", red = "fire", white = "cold", gold = "fire" } do
  osr.test("breath_damage, breath_tactics: a " .. dragon .. " dragon opens with " .. element .. " worth its hit points", function(t)
    local ann, bo = t:character { hp = 60 }, t:character { hp = 60 }
    t:monster(dragon .. "_dragon", { hp = 40, distance = 30 })
    t:dice { save = { 20, 1 } }
    t:round()
    t:expect({ ann.hp, bo.hp }, { 40, 20 })
    t:expect_event("damage_dealt", { keys = { element } }, 2)
  end)
end

osr.test("breath_damage, breath_tactics: a gold dragon has three breaths between its two kinds", function(t)
  t:character { hp = 5000 }
  for _ = 1, 4 do without_spells(t, "gold_dragon", { hp = 10 }) end
  for _ = 1, 20 do t:round() end
  t:expect_event("saving_throw_rolled", { category = "breath" }, 4 * 3)
  t:expect_event("damage_dealt", { keys = { "gas" } })
end)

osr.test("breath_tactics: chimeras breathe only half the time, even at first", function(t)
  t:character { hp = 5000 }
  for _, chimera in ipairs(t:monster("chimera", { count = 20, distance = 30 }).group) do chimera:attach("entangled") end
  t:round()
  local breaths = #t:events("saving_throw_rolled", { category = "breath" })
  t:expect(breaths > 4 and breaths < 16, true)
end)

osr.test("breath_tactics: chimeras do not breathe on their own front rank", function(t)
  t:character { hp = 5000 }
  t:monster("chimera", { count = 4 })
  for _ = 1, 4 do t:round() end
  t:expect_event("damage_dealt", { keys = { "fire" } }, 0)
end)

osr.test("breath_damage: a hellhound breathes a die for each Hit Die now and then", function(t)
  t:character { hp = 500 }
  t:monster("hellhound_5")
  for _ = 1, 12 do t:round() end
  t:expect(#t:events("damage_dealt", { keys = { "fire" } })[1].rolls, 5)
  t:expect_event("attack_rolled")
end)
