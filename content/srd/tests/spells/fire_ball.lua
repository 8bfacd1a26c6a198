local casting = osr.import("casting")
local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("fire_ball: burns all in 20', engaged friends too, and a save halves it", function(t)
  local mage, ann = grounds.enter(t, maps.open_road, { spells = "fire_ball" }, { hp = 50 })
  local ogre, far = t:monster("ogre", { hp = 50 }), t:monster("ogre", { hp = 50, distance = 200 })
  ogre:attach("paralysed")
  t:dice { save = { 1, 20 }, damage = { 30, 30 } }
  t:round { source = mage, spell = "fire_ball", target = ogre }
  t:expect({ ogre.hp, ann.hp, far.hp }, { 20, 35, 50 })
end)

osr.test("fire_ball: aimed at a member, it catches those around too, in battle or out", function(t)
  local mage, ann, bo = grounds.enter(t, maps.open_road, { spells = { "fire_ball", "fire_ball" } }, { hp = 200 }, { hp = 200 })
  t:send("cast_spell", { source = mage, spell = "fire_ball", target = bo })
  t:expect_event("damage_dealt", { target_id = ann }, 1)
  local ogre = t:monster("ogre", { hp = 100, distance = 15 })
  ogre:attach("paralysed")
  t:round { source = mage, spell = "fire_ball", target = bo }
  t:expect_event("damage_dealt", { target_id = ann }, 2)
  t:expect_event("damage_dealt", { target_id = ogre }, 1)
end)

for _, spell in ipairs { "fire_ball", "lightning_bolt" } do
  osr.test(spell .. ": a save halves it", function(t)
    local mab = casting.caster(t)
    local ogre = t:monster("ogre", { hp = 30 })
    t:dice { save = 20, damage = 40 }
    mab:cast(spell, { targets = { ogre } })
    t:expect(ogre, { hp = 10 })
  end)
end
