---A magic-user with a device, facing an ogre of 40 hit points.
---@param t Test
---@param id string
---@return Creature, Item, Creature
local function face_ogre(t, id)
  local mab = t:character { class = "magic_user", hp = 50, carried = id }
  return mab, assert(mab:has(id)), t:monster("ogre", { hp = 40, distance = 50 })
end

for _, id in ipairs { "wand_of_cold", "wand_of_fire_balls", "wand_of_lightning_bolts" } do
  for save, share in pairs { [1] = 1, [20] = 0.5 } do
    osr.test(id .. " deals 6d6 for a charge, on a save of " .. save, function(t)
      local mab, wand, ogre = face_ogre(t, id)
      local charges = wand.charges
      t:dice { save = save }
      t:round { source = mab, item = wand, target = ogre }
      local rolls, total = t:events("damage_dealt", { target_id = ogre })[1].rolls, 0
      for _, die in ipairs(rolls) do total = total + die end
      t:expect(#rolls, 6)
      t:expect(ogre, { hp = 40 - math.floor(total * share) })
      t:expect_event("saving_throw_rolled", { category = "wands" })
      t:expect(wand, { charges = charges - 1 })
    end)
  end
end

for _, case in ipairs { { distance = 50, roll = 9, fled = 1 }, { distance = 50, roll = 8, fled = 0 }, { distance = 10, fled = 0 } } do
  osr.test("drums of panic at " .. case.distance .. " feet, with a roll of " .. tostring(case.roll), function(t)
    local ann = t:character { hp = 50, carried = "drums_of_panic" }
    local ogre = t:monster("ogre", { distance = case.distance })
    t:dice { drums_of_panic = case.roll }
    t:round { source = ann, item = ann:has("drums_of_panic") }
    t:expect_event("condition_gained", { target_id = ogre, condition = "afraid" }, case.fled)
  end)
end
