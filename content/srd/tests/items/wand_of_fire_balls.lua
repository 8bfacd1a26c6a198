local scenes = osr.import("scenes")

for condition, code in pairs {
  weakened = "combat.attack.attacker_incapacitated", feebleminded = "rule.refused", blind = "combat.attack.attacker_blind",
} do
  osr.test("wand_of_fire_balls: is refused to one who is " .. condition, function(t)
    local mab, ogre, wand = scenes.face_rooted_ogre(t, "wand_of_fire_balls")
    mab:attach(condition)
    t:expect(t:round { source = mab, item = wand, target = ogre }, { code = code })
  end)
end
