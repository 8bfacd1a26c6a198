local casting = osr.import("casting")
local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("haste: quickens a stranger", function(t)
  local mab = grounds.enter(t, maps.corridor, { spells = "haste" })
  local ogre = t:monster("ogre", { distance = 200 })
  t:round { source = mab, spell = "haste", target = ogre }
  t:expect(ogre, { movement = 180 })
end)

osr.test("haste: haste doubles movement and attacks", function(t)
  local mab = casting.caster(t)
  mab:cast("haste", { targets = { mab } })
  t:expect(mab, { movement = 240 })
  t:round { source = mab, target = t:monster("ogre", { hp = 30 }) }
  t:expect_event("attack_rolled", { attacker_id = mab }, 2)
end)

osr.test("haste: doubles shots, and a monster's attacks", function(t)
  local mab = grounds.enter(t, maps.open_road, { class = "fighter", equipped = "short_bow" })
  local ogre = t:monster("ogre", { hp = 90, distance = 60 })
  mab:cast("haste", { targets = mab })
  ogre:cast("haste", { targets = ogre })
  t:round { source = mab, target = ogre }
  t:expect_event("attack_rolled", { attacker_id = mab }, 2)
  t:expect_event("attack_rolled", { attacker_id = ogre }, 2)
end)
