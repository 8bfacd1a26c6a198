local lairs = osr.import("lairs")

---Has a rhinoceros charge a member, and miss.
---@param t Test
---@param weapon string
---@return Creature, Creature
local function charged(t, weapon)
  local ann, rhino = t:character { hp = 90, equipped = weapon }, t:monster("normal_rhinoceros", { hp = 60, distance = 60 })
  rhino:attach { set = { attacks = 0 } }
  return ann, rhino
end

for _, weapon in ipairs { "spear", "pole_arm" } do
  osr.test(weapon .. ": one who stands to meet a charge doubles the next blow, and only that", function(t)
    local ann, rhino = charged(t, weapon)
    t:round()
    rhino:attach { prevents = "attacking" }
    t:dice { attack = { 19, 19 }, damage = { 4, 4 } }
    t:round { source = ann, target = rhino }
    t:expect(rhino, { hp = 52 })
    t:round { source = ann, target = rhino }
    t:expect(rhino, { hp = 48 })
  end)
end

osr.test("spear: is set, and not thrown, if the charge comes home first", function(t)
  local ann, rhino = charged(t, "spear")
  t:dice { initiative = { 1, 6 }, attack = 19, damage = 4 }
  t:round { source = ann, target = rhino }
  t:expect({ rhino.hp, #ann.wielded }, { 52, 1 })
end)

osr.test("spear: is not doubled for one who ran to meet the charge, nor is a sword", function(t)
  local ann, bo = t:character { hp = 90, equipped = "spear" }, t:character { hp = 90, equipped = "sword" }
  local rhino = t:monster("normal_rhinoceros", { hp = 60, distance = 110 })
  rhino:attach { set = { attacks = 0 } }
  t:round { { source = ann, target = rhino, move = "close" }, { source = bo, target = rhino, move = "close" } }
  t:dice { attack = { 19, 19 }, damage = { 4, 4 } }
  t:round { { source = ann, target = rhino }, { source = bo, target = rhino } }
  t:expect(rhino, { hp = 52 })
end)

osr.test("lance: a charge is doubled against a foe who cannot be missed", function(t)
  lairs.build(t, { tags = "open_sky" })
  local knight = t:character { gp = 250, equipped = "lance" }
  t:send("purchase_equipment", { source = knight, item = "war_horse" })
  t:send("take_action", { source = game:find { only = "war_horse" }[1], action = "rideable.ride", target = knight })
  lairs.walk_in(t)
  local ogre = t:monster("ogre", { hp = 50, distance = 85 })
  ogre:attach("paralysed")
  t:round { source = knight, target = ogre, move = "close" }
  t:dice { damage = 5 }
  t:round { source = knight, target = ogre, move = "close" }
  t:expect(ogre, { hp = 40 })
end)

osr.test("lance, couched: is not doubled on foot, however fast", function(t)
  local ann = t:character { equipped = "lance" }
  ann:cast("haste", { targets = ann })
  local ogre = t:monster("ogre", { hp = 50, distance = 75 })
  ogre:attach { prevents = "attacking" }
  t:dice { attack = { 19, 1 }, damage = 5 }
  t:round { source = ann, target = ogre, move = "close" }
  t:expect(ogre, { hp = 45 })
end)

osr.test("sword_plus_1_flaming: burns a troll that cannot be missed", function(t)
  local ann = t:character { equipped = "sword_plus_1_flaming" }
  t:enter()
  t:send("use_item", { source = ann, item = ann.wielded[1] })
  local troll = t:monster("troll", { hp = 40 })
  troll:attach("paralysed")
  t:dice { damage = 4 }
  t:round { source = ann, target = troll }
  t:expect(troll, { scars = 6 })
end)
