-- A zone is an effect on the party's cell, tagged `zone`, that fills the battle line from `state.low` to
-- `state.high`, in feet. The party starts at 0, and stands there when there is no encounter.
local zone = {}

---The state of a zone around a creature, or with none around the party.
---@param who Creature?
---@param radius integer
---@return { low: integer, high: integer }
function zone.around(who, radius)
  local centre = who and who.position or 0
  return { low = centre - radius, high = centre + radius }
end

---1 if a creature faces up the line, as the party does, and otherwise -1.
---@param who Creature?
---@return integer
function zone.forward(who) return who and who.side == "monsters" and -1 or 1 end

---@param effect Self
---@param who Creature
---@return boolean
function zone.holds(effect, who)
  local position = who.position or 0
  return effect.cell == game.cell and not who.away and position >= effect.state.low and position <= effect.state.high
end

---The living creatures in a zone.
---@param effect Self
---@return Creature[]
function zone.inside(effect)
  local inside = {}
  for _, who in ipairs(game:find()) do
    if zone.holds(effect, who) then table.insert(inside, who) end
  end
  return inside
end

---Where a move from outside a zone first touches it, if it does.
---@param effect Self
---@param move Move
---@return integer?
function zone.entry(effect, move)
  local low, high = effect.state.low, effect.state.high
  if move.from < low and move.to >= low then return low end
  if move.from > high and move.to <= high then return high end
end

---Whether a foe would have to go into or through a zone to chase the party.
---@param effect Self
---@param foe Creature
---@return boolean
function zone.bars(effect, foe)
  local position, member = foe.position, game.party[1]
  return foe.side == "monsters" and position ~= nil and member ~= nil
    and position >= effect.state.low and (member.position or 0) <= effect.state.high
end

---Moves a zone up the line, or for a negative number down it.
---@param effect Self
---@param feet number
function zone.shift(effect, feet)
  effect.state.low, effect.state.high = effect.state.low + feet, effect.state.high + feet
end

---For `on.step`: a party that comes to the cell is in the middle of its zone.
---@param effect Self
function zone.centre(effect) zone.shift(effect, -math.floor((effect.state.low + effect.state.high) / 2)) end

return zone
