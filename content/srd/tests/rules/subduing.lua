---@param t Test
---@param who Creature
---@param foe Creature
---@param damage integer
local function subdue(t, who, foe, damage)
  t:dice { attack = 19, damage = damage }
  t:round { source = who, target = foe, options = { "subdue" } }
end

---@param t Test
---@return Creature
local function swordsman(t)
  t:rules { subduing = true }
  return t:character { hp = 90, equipped = "sword" }
end

osr.test("subduing: blows with the flat are tallied apart, and at its hit points a foe surrenders its goods", function(t)
  local ann, ogre = swordsman(t), t:monster("ogre", { hp = 10 })
  ogre:gain { gp = 30 }
  subdue(t, ann, ogre, 8)
  subdue(t, ann, ogre, 1)
  t:expect(ogre, { hp = 10 })
  t:expect_event("creature_surrendered", {}, 0)
  subdue(t, ann, ogre, 1)
  t:expect_event("creature_surrendered", {}, 1)
  t:expect_event("death", {}, 0)
  t:expect_event("monster_defeated", { outcome = "disarmed", xp = 125 })
  t:expect(game.cell.treasure[1].gp, 30)
end)

osr.test("subduing: real wounds count towards it", function(t)
  local ann, ogre = swordsman(t), t:monster("ogre", { hp = 10 })
  subdue(t, ann, ogre, 6)
  t:dice { attack = 19, damage = 4 }
  t:round { source = ann, target = ogre }
  t:expect_event("creature_surrendered", {}, 1)
end)

osr.test("subduing: a sleeper is taken alive", function(t)
  local ann, orc = swordsman(t), t:monster("orc")
  orc:attach("asleep")
  t:round { source = ann, target = orc, options = { "subdue" } }
  t:expect_event("creature_surrendered", {}, 1)
  t:expect_event("death", {}, 0)
end)

osr.test("subduing: a mindless foe cannot be", function(t)
  local ann, zombie = swordsman(t), t:monster("zombie")
  t:expect(t:round { source = ann, target = zombie, options = { "subdue" } }, { reason = "No foe here can be subdued." })
end)

osr.test("subduing: without the rule, an ogre cannot be", function(t)
  local ann, ogre = t:character(), t:monster("ogre")
  t:expect(t:round { source = ann, target = ogre, options = { "subdue" } }, { accepted = false })
end)
