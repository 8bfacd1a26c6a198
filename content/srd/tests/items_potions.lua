---@param t Test
---@param who Creature
---@param id string
local function drink(t, who, id)
  if game.mode == "town" then t:enter() end
  who:gain { item = id }
  t:send("use_item", { source = who, item = who:has(id) })
end

for _, id in ipairs { "potion_of_giant_strength", "potion_of_growth" } do
  osr.test(id .. " doubles a sword blow", function(t)
    local ann = t:character { equipped = "sword" }
    drink(t, ann, id)
    local ogre = t:monster("ogre", { hp = 20 })
    t:dice { attack = 19, damage = 4 }
    ann:attack(ogre)
    t:expect(ogre, { hp = 12 })
  end)
end

for _, id in ipairs { "potion_of_fire_resistance", "ring_of_fire_resistance" } do
  ---@param t Test
  ---@return Creature
  local function guarded(t)
    if id == "ring_of_fire_resistance" then return t:character { hp = 90, equipped = id } end
    local ann = t:character { hp = 90 }
    drink(t, ann, id)
    return ann
  end

  osr.test(id .. " stops common fire, and lessens a fire ball", function(t)
    local ann = guarded(t)
    ann:damage(5, { type = "fire" })
    t:expect(ann, { hp = 90 })
    t:dice { save = 1, damage = 6 }
    t:monster("ogre", { distance = 60 }):cast("fire_ball", { level = 1, targets = { ann } })
    t:expect(ann, { hp = 85 })
    t:expect_event("saving_throw_rolled", { modifier = 2 })
  end)

  osr.test(id .. " does not stop a dragon's breath", function(t)
    local ann = guarded(t)
    t:monster("red_dragon", { hp = 40 })
    t:dice { save = 1 }
    t:round()
    t:expect(ann.hp < 90, true)
  end)
end
