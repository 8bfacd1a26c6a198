local swords = osr.import("swords")

for own, case in pairs { lawful = { "chaotic", "paralysed" }, chaotic = { "lawful", "petrified" } } do
  osr.test("sword_purpose_" .. own .. ": leaves its quarry " .. case[2], function(t)
    local ann = swords.wield(t, { alignment = own, purpose = case[1] .. "_creatures" }, { alignment = own })
    local ogre = t:monster("ogre", { hp = 40 })
    ogre:set { alignment = "neutral" }
    t:dice { attack = { 19, 19 }, save = 1 }
    ann:attack(ogre)
    t:expect(ogre, { able = true })
    ogre:set { alignment = case[1] }
    ann:attack(ogre)
    t:expect(ogre:is(case[2]), true)
  end)
end
