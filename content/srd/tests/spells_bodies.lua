local caster = osr.import("casting").caster

for spell, bonus in pairs { cure_light_wounds = 1, cure_serious_wounds = 2 } do
  osr.test(spell .. " heals, and its reverse harms", function(t)
    local mab = caster(t, "cleric")
    t:dice { damage = 6, heal = 2 }
    mab:cast(spell, { reversed = true, targets = { mab } })
    t:expect(mab, { hp = 54 - bonus })
    mab:cast(spell, { mode = "heal", targets = { mab } })
    t:expect(mab, { hp = 56 })
  end)
end

for _, spell in ipairs { "fire_ball", "lightning_bolt" } do
  osr.test("a save halves " .. spell, function(t)
    local mab = caster(t)
    local ogre = t:monster("ogre", { hp = 30 })
    t:dice { save = 20, damage = 40 }
    mab:cast(spell, { targets = { ogre } })
    t:expect(ogre, { hp = 10 })
  end)
end

for spell, condition in pairs { stone_to_flesh = "petrified", cure_disease = "diseased" } do
  osr.test(spell .. " undoes its reverse", function(t)
    local mab, ann = caster(t), t:character()
    t:dice { save = 1 }
    mab:cast(spell, { reversed = true, targets = { ann } })
    t:expect(ann:is(condition), true)
    mab:cast(spell, { targets = { ann } })
    t:expect(ann:is(condition), false)
  end)
end
