for id, bonus in pairs { arrows_plus_1 = 1, arrows_plus_2 = 2, crossbow_bolts_plus_1 = 1, crossbow_bolts_plus_2 = 2 } do
  osr.test(id .. ": each shot spends one, and has its bonus", function(t)
    local ann = t:character { hp = 50, equipped = { string.find(id, "arrows") and "long_bow" or "crossbow", id } }
    local gargoyle, count = t:monster("gargoyle", { hp = 30, distance = 120 }), assert(ann:has(id)).quantity
    gargoyle:attach("entangled")
    t:dice { attack = 19, damage = 3 }
    t:round { source = ann, target = gargoyle }
    t:expect_event("attack_rolled", { modifier = bonus })
    t:expect(gargoyle, { hp = 27 - bonus })
    t:expect(ann:has(id) and ann:has(id).quantity or 0, count - 1)
  end)
end
