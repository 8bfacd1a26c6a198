local scenes = osr.import("scenes")

for weapon, shot in pairs { short_bow = "arrows", long_bow = "arrows", bow_plus_1 = "arrows", crossbow = "crossbow_bolts" } do
  osr.test(weapon .. ": each shot spends one, hit or miss, and with none it is refused", function(t)
    local ann = t:character { equipped = weapon, supplied = false }
    ann:receive(shot, 2)
    local ogre = scenes.butt(t, 40)
    t:dice { attack = { 1, 20 } }
    t:round { source = ann, target = ogre }
    t:expect(ann:has(shot), { quantity = 1 })
    t:round { source = ann, target = ogre }
    t:expect(ann:has(shot), false)
    t:expect(t:round { source = ann, target = ogre }, { code = "combat.attack.no_ammunition" })
    t:expect(t:round { source = ann, target = ogre, weapon = ann.wielded[1], move = "close" }, { code = "combat.attack.no_ammunition" })
  end)
end

for _, weapon in ipairs { "dagger", "hand_axe", "javelin", "spear" } do
  osr.test(weapon .. ": a spare is thrown, then the one in hand, and the victor has both back", function(t)
    local ann = t:character { equipped = weapon, carried = weapon }
    local ogre = scenes.butt(t, 20)
    t:round { source = ann, target = ogre, weapon = weapon }
    t:expect(ann, { items = { weapon }, wielded = { weapon } })
    t:round { source = ann, target = ogre, weapon = weapon }
    t:expect(t:round { source = ann, target = ogre, weapon = weapon }, { code = "battle.declaration.weapon_not_wielded" })
    ogre:kill()
    t:expect(ann, { items = { weapon, weapon }, wielded = { weapon } })
    t:expect(game.cell.treasure, {})
    t:expect_event("items_dropped", { item_ids = { weapon } }, 2)
  end)
end
