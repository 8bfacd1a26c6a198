local orders = osr.import("orders")

for _, id in ipairs { "potion_of_fire_resistance", "ring_of_fire_resistance" } do
  ---@param t Test
  ---@return Creature
  local function guarded(t)
    if id == "ring_of_fire_resistance" then return t:character { hp = 90, equipped = id } end
    local ann = t:character { hp = 90 }
    orders.drink(t, ann, id)
    return ann
  end

  osr.test(id .. ": stops common fire, and lessens a fire ball", function(t)
    local ann = guarded(t)
    ann:damage(5, { type = "fire" })
    t:expect(ann, { hp = 90 })
    t:dice { save = 1, damage = 6 }
    t:monster("ogre", { distance = 60 }):cast("fire_ball", { level = 1, targets = { ann } })
    t:expect(ann, { hp = 85 })
    t:expect_event("saving_throw_rolled", { modifier = 2 })
  end)

  osr.test(id .. ": does not stop a dragon's breath", function(t)
    local ann = guarded(t)
    t:monster("red_dragon", { hp = 40 })
    t:dice { save = 1 }
    t:round()
    t:expect(ann.hp < 90, true)
  end)
end
