local swords = osr.import("swords")

for purpose, quarry in pairs { warriors = "veteran_2", arcane_spell_casters = "medium", divine_spell_casters = "acolyte" } do
  osr.test("sword_purpose_neutral: a " .. quarry .. " is among the " .. purpose, function(t)
    local ann = swords.wield(t, { purpose = purpose })
    t:dice { save = { 11, 11 } }
    t:monster("ogre")
    t:expect(ann:save("death"), false)
    t:monster(quarry)
    t:expect(ann:save("death"), true)
  end)
end

osr.test("sword_purpose_neutral: +1 to saves while the quarry is there", function(t)
  local ann = swords.wield(t, { purpose = "chaotic_creatures" })
  t:dice { save = { 11, 11 } }
  t:expect(ann:save("death"), false)
  t:monster("ogre")
  t:expect(ann:save("death"), true)
end)
