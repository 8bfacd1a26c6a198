local grounds = osr.import("grounds")

---The modifier of the member's next attack.
---@param t Test
---@param who Creature
---@param foe Creature
---@return integer
local function aim(t, who, foe)
  t:round { source = who, target = foe }
  local attacks = t:events("attack_rolled", { attacker_id = who })
  return attacks[#attacks].modifier
end

---An ogre that stays at medium range.
---@param t Test
---@return Creature
local function far_ogre(t)
  local ogre = t:monster("ogre", { hp = 90, distance = 80 })
  ogre:attach("entangled")
  return ogre
end

osr.test("cover: the referee gives 1 to 4 against shots, or forbids them", function(t)
  local ann = t:character { equipped = "short_bow" }
  local ogre = far_ogre(t)
  for penalty, degree in ipairs { "slight", "fair", "good", "dense" } do
    t:send("set_cover", { target = ogre, cover = degree })
    t:expect(aim(t, ann, ogre), -penalty)
  end
  t:send("set_cover", { target = ogre, cover = "complete" })
  t:expect(t:round { source = ann, target = ogre }, { code = "rule.refused" })
  t:send("set_cover", { target = ogre, cover = "none" })
  t:expect(aim(t, ann, ogre), 0)
end)

osr.test("cover: it is no help in melee", function(t)
  local ann, ogre = t:character { hp = 50 }, t:monster("ogre", { hp = 90 })
  t:send("set_cover", { target = ogre, cover = "complete" })
  t:expect(aim(t, ann, ogre), 0)
end)

osr.test("cover: one who moves leaves it behind", function(t)
  local ann, ogre = t:character { equipped = "short_bow" }, t:monster("ogre", { hp = 90, distance = 100 })
  t:send("set_cover", { target = ogre, cover = "good" })
  t:expect({ aim(t, ann, ogre), aim(t, ann, ogre) }, { -3, 0 })
end)

for side, modifier in pairs { monsters = -3, both = -3, party = 0 } do
  osr.test("cover: ground that shelters " .. side, function(t)
    local ground = grounds.crossing { abilities = { cover = { penalty = 3, side = side } } }
    local ann = grounds.enter(t, ground, { class = "fighter", equipped = "short_bow" })
    grounds.step(t)
    t:expect(aim(t, ann, far_ogre(t)), modifier)
  end)
end

osr.test("cover: one command gives it to several", function(t)
  local ann, first, second = t:character { equipped = "short_bow" }, far_ogre(t), far_ogre(t)
  t:send("set_cover", { targets = { first, second }, cover = "fair" })
  t:expect({ aim(t, ann, first), aim(t, ann, second) }, { -2, -2 })
end)
