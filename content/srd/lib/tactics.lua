-- Helpers for abilities that choose a monster's action.

local tactics = {}

---The foes that a creature could pick out and harm, nearest first.
---@param beast Creature
---@param within? integer|string feet, or "reach"
---@return Creature[]
function tactics.foes(beast, within)
  local foes = {}
  for _, foe in ipairs(beast:find { side = "foes", except = "petrified", within = within, lowest = "distance" }) do
    if beast:sees(foe) and not foe.holder then table.insert(foes, foe) end
  end
  return foes
end

---Whether a creature is able and willing to attack.
---@param beast Creature
---@return boolean
function tactics.fights(beast)
  return beast.alive and not beast.holder and beast:can { "attacking", "standing_ground" }
end

---Has a creature close and attack, as it would by itself.
---@param act Act
---@param victim Creature
function tactics.go_for(act, victim)
  local closes = not act.source:reaches(victim) and act.source:can("moving")
  act:choose { action = "attack", targets = { victim }, move = closes and "close" or nil }
end

---Has a creature with no attack to make close on the nearest foe.
---@param act Act
function tactics.approach(act)
  local beast = act.source
  local foe = tactics.foes(beast)[1]
  if foe and act.name == "hold" and beast:distance(foe) > 5 and beast:can("moving") and not beast.holder then
    act:choose { action = "move", move = "close", targets = { foe } }
  end
end

---Puts a creature beside a victim, unless it is there already.
---@param beast Creature
---@param victim Creature
function tactics.keep_up(beast, victim)
  local feet = beast:distance(victim) or 0
  if feet > 5 then beast:move(feet - 5) end
end

---The creature whose id was kept in state, if it still lives and is here.
---@param id string
---@return Creature?
function tactics.recall(id)
  local who = id ~= "" and game:creature(id) or nil
  return who and who.alive and who.position and who or nil
end

return tactics
