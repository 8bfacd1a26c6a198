local barrier = osr.import("barrier")

local door = {}

---Refuses a spell that is not aimed at a door that the party knows of.
---@param _ Self
---@param cast Request
function door.needed(_, cast)
  if not (cast.edge and cast.edge.found) then cast:refuse("There is no door there.") end
end

---Whether a wizard lock opens for someone.
---@param lock Self
---@param who Creature
---@return boolean
function door.admits(lock, who) return who == lock.source or who:is { "caster", "spell_user" } and who.level >= lock.level + 3 end

---Shuts the door that is aimed at and puts an effect on it. In an encounter it also shuts out the foes, unless they are in melee.
---@param cast Use
---@param effect any
---@param shuts_out string A barrier.
function door.hold(cast, effect, shuts_out)
  if not (cast.edge and cast.edge.found) then return end
  cast.edge:set { open = false, wedged = false }
  cast.edge:attach(effect)
  for _, member in ipairs(game.party) do
    if member.in_melee then return end
  end
  local at = barrier.between(cast.source)
  if at then game.cell:attach { extends = shuts_out, state = { at = at } } end
end

return door
