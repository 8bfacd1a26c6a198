---@param t Test
---@param foe Creature
---@return integer
local function last_ac(t, foe)
  local attacks = t:events("attack_rolled", { attacker_id = foe })
  return attacks[#attacks].defender_ac
end

osr.test("from_behind: for a round, a shield is no use against a foe whom the referee puts behind", function(t)
  t:character { hp = 90, equipped = { "chainmail", "shield" } }
  local ogre, orc = t:monster("ogre"), t:monster("orc")
  t:send("outflank", { target = ogre })
  t:round()
  t:expect({ last_ac(t, ogre), last_ac(t, orc) }, { 5, 4 })
  t:round()
  t:expect(last_ac(t, ogre), 4)
end)

osr.test("from_behind: nor is it any use to one who turns and runs", function(t)
  local ann, ogre = t:character { hp = 90, equipped = { "chainmail", "shield" } }, t:monster("ogre")
  t:dice { initiative = { 1, 6 } }
  t:round { source = ann, action = "move", move = "retreat" }
  t:expect(last_ac(t, ogre), 5)
end)
