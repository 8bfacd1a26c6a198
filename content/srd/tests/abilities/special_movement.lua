local fauna = osr.import("fauna")
local grounds = osr.import("grounds")
local maps = osr.import("maps")

for id, rate in pairs { polar_bear = 120, grizzly_bear = 60, giant_piranha = 150 } do
  osr.test("special_movement: " .. id .. " moves at " .. rate .. " in water", function(t)
    fauna.hall(t, { abilities = "water" })
    t:expect(t:monster(id).movement, rate)
  end)
end

for _, id in ipairs { "merman", "nixie" } do
  osr.test("special_movement: deep water does not hinder a " .. id, function(t)
    local ann = fauna.hall(t, { abilities = "deep_water" })
    local swimmer = t:monster(id)
    swimmer:attack(ann)
    t:expect(swimmer.movement, 120)
    t:expect_event("attack_rolled", { modifier = 0 })
  end)
end

for beast, seeps in pairs { ochre_jelly = true, ogre = false } do
  osr.test("special_movement: a wizard-locked door " .. (seeps and "does not stop " or "stops ") .. beast, function(t)
    local mage = grounds.enter(t, maps.cellar, { hp = 200, spells = "wizard_lock" })
    local foe = t:monster(beast, { distance = 20 })
    t:round { source = mage, spell = "wizard_lock", target = game.cell:edge("south") }
    t:round()
    t:round()
    t:expect(foe.in_melee, seeps)
  end)
end
