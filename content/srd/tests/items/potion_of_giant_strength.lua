local orders = osr.import("orders")

for _, id in ipairs { "potion_of_giant_strength", "potion_of_growth" } do
  osr.test(id .. ": doubles a sword blow", function(t)
    local ann = t:character { equipped = "sword" }
    orders.drink(t, ann, id)
    local ogre = t:monster("ogre", { hp = 20 })
    t:dice { attack = 19, damage = 4 }
    ann:attack(ogre)
    t:expect(ogre, { hp = 12 })
  end)
end

osr.test("potion_of_giant_strength: throws boulders, and adds nothing to a girdle", function(t)
  t:rules { variable_weapon_damage = true }
  local ann = t:character { equipped = { "sword", "girdle_of_giant_strength" } }
  orders.drink(t, ann, "potion_of_giant_strength")
  local ogre = t:monster("ogre", { hp = 40, distance = 200 })
  t:dice { damage = { 11, 4 }, attack = { 15, 19 } }
  t:round { source = ann, action = "potion_of_giant_strength", target = ogre }
  t:expect(ogre, { hp = 29 })
  ann:attack(ogre)
  t:expect(ogre, { hp = 21 })
end)
