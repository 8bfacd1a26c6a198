local casting = osr.import("casting")
local grounds = osr.import("grounds")
local maps = osr.import("maps")

osr.test("resist_fire: resist fire stops common flames, and blunts a fire ball", function(t)
  local mab = casting.caster(t)
  mab:cast("resist_fire", { targets = { mab } })
  mab:damage(5, { type = "fire" })
  t:expect(mab, { hp = 60 })
  t:dice { save = 1 }
  mab:cast("fire_ball", { level = 2, targets = { mab } })
  local rolls = t:events("damage_dealt")[2].rolls
  t:expect(mab, { hp = 60 - math.max(rolls[1] + rolls[2] - 2, 2) })
  t:expect_event("saving_throw_rolled", { modifier = 2 })
end)

osr.test("resist_fire: resist fire only blunts a dragon's breath", function(t)
  local mab = casting.caster(t)
  mab:cast("resist_fire", { targets = { mab } })
  t:dice { save = 1 }
  t:monster("red_dragon", { hp = 30 })
  t:round()
  t:expect(mab.hp < 60, true)
  t:expect_event("saving_throw_rolled", { modifier = 2 })
end)

osr.test("resist_fire: a wand's fire and a flaming sword still hurt", function(t)
  local mab, ann = grounds.enter(t, maps.open_road, { carried = "wand_of_fire_balls" }, { equipped = "sword_plus_1_flaming" })
  local ogre = t:monster("ogre", { hp = 90, distance = 100 })
  mab:cast("resist_fire", { targets = ogre })
  t:round { source = mab, item = mab:has("wand"), target = ogre }
  local hp = ogre.hp
  t:expect(hp < 90, true)
  t:round { source = ann, item = ann:has("sword") }
  t:dice { attack = 19 }
  ann:attack(ogre)
  t:expect(ogre.hp < hp, true)
end)
