-- Ways to see what has happened.
local observe = {}

---@param t Test
---@return string[]
function observe.attackers(t)
  local names = {}
  for _, attack in ipairs(t:events("attack_rolled")) do
    local who = game:creature(attack.attacker_id)
    table.insert(names, who and (who.monster or who.class))
  end
  return names
end

---The modifier of one attack.
---@param t Test
---@param attacker Creature
---@param victim Creature
function observe.modifier(t, attacker, victim)
  t:dice { attack = 1 }
  attacker:attack(victim)
  local rolls = t:events("attack_rolled")
  return rolls[#rolls].modifier
end

---Strikes once, and checks what the weapon added to both rolls.
---@param t Test
---@param who Creature
---@param foe Creature
---@param bonus integer
function observe.expect_bonus(t, who, foe, bonus)
  local hp = foe.hp
  t:dice { attack = 20, damage = 4 }
  who:attack(foe)
  local attacks = t:events("attack_rolled")
  t:expect(attacks[#attacks], { modifier = bonus })
  t:expect(foe, { hp = hp - 4 - bonus })
end

---@param what string
---@return Creature[]
function observe.allies(what) return game:find { side = "party", only = what } end

---@param t Test
---@param text string
---@return boolean
function observe.told(t, text)
  for _, found in ipairs(t:events("revealed")) do
    if string.find(found.text, text, 1, true) then return true end
  end
  return t:shows(text)
end

---@param t Test
---@param text string
function observe.expect_revealed(t, text)
  for _, finding in ipairs(t:events("revealed")) do
    if string.find(finding.text, text, 1, true) then return end
  end
  error("nothing revealed says: " .. text)
end

return observe
