local scenes = osr.import("scenes")

osr.test("ring_of_spell_turning: turns a wand", function(t)
  local mab, ogre, wand = scenes.face_rooted_ogre(t, "wand_of_fire_balls")
  ogre:equip(ogre:receive("ring_of_spell_turning"))
  t:dice { save = 1, damage = 20 }
  t:round { source = mab, item = wand, target = ogre }
  t:expect({ mab.hp, ogre.hp }, { 70, 90 })
end)

osr.test("ring_of_spell_turning: one charge turns every missile of a spell", function(t)
  local ann = t:character { hp = 50, equipped = "ring_of_spell_turning" }
  local ring, ogre = assert(ann:has("ring")), t:monster("ogre", { hp = 30 })
  ring:spend("charges", ring.charges - 1)
  t:dice { damage = { 1, 1, 1, 1 } }
  ogre:cast("magic_missile", { level = 6, targets = { ann, ann, ann } })
  t:expect({ ann.hp, ogre.hp }, { 50, 24 })
  ogre:cast("magic_missile", { level = 1, targets = { ann } })
  t:expect(ann, { hp = 48 })
end)

osr.test("ring_of_spell_turning: throws a spell back while it has charges", function(t)
  local ann = t:character { hp = 50, equipped = "ring_of_spell_turning" }
  local ring, ogre = assert(ann:has("ring")), t:monster("ogre", { hp = 30 })
  ring:spend("charges", ring.charges - 1)
  t:dice { damage = { 3, 3 } }
  ogre:cast("magic_missile", { level = 1, targets = { ann } })
  t:expect({ ann.hp, ogre.hp }, { 50, 26 })
  ogre:cast("magic_missile", { level = 1, targets = { ann } })
  t:expect({ ann.hp, ogre.hp }, { 46, 26 })
end)
