osr.test("a character's natural 20 deals the maximum plus modifiers", function(t)
  t:rules { criticals = true }
  local ann = t:character { str = 16, equipped = "sword" }
  local ogre = t:monster("ogre", { hp = 30 })
  t:dice { attack = 20 }
  ann:attack(ogre)
  t:expect(ogre, { hp = 20 })
end)

osr.test("a monster's natural 20 deals the maximum, with no damage roll", function(t)
  t:rules { criticals = true }
  local ann = t:character { hp = 30 }
  local ogre = t:monster("ogre")
  t:dice { attack = { 20, 19 }, damage = 1 }
  ogre:attack(ann)
  t:expect(ann, { hp = 20 })
  ogre:attack(ann) -- the fixed 1 was left for this
  t:expect(ann, { hp = 19 })
end)

osr.test("a natural 1 forfeits the round's other attacks, and costs 2 AC to the end of the next", function(t)
  t:rules { criticals = true }
  t:character()
  local ghoul = t:monster("ghoul")
  t:dice { attack = 1 }
  t:round()
  t:expect_event("attack_rolled", {}, 1)
  t:expect(ghoul, { ac = 8 })
  t:dice { attack = { 2, 2, 2 } }
  t:round()
  t:expect(ghoul, { ac = 6 })
end)

osr.test("a character fumbles too", function(t)
  t:rules { criticals = true }
  local ann = t:character()
  t:dice { attack = 1 }
  ann:attack(t:monster("ogre"))
  t:expect(ann, { ac = 11 })
end)

osr.test("the rule is off until it is switched on", function(t)
  local ann = t:character { hp = 30 }
  t:dice { attack = 20, damage = 1 }
  t:monster("ogre"):attack(ann)
  t:expect(ann, { hp = 29 })
end)

osr.test("a fumble forfeits nothing after its round", function(t)
  t:rules { criticals = true }
  local ann, ogre = t:character(), t:monster("ogre")
  t:dice { attack = { 1, 2, 19 } }
  t:round { source = ann, target = ogre }
  t:expect(ann:attack(ogre), true)
end)
