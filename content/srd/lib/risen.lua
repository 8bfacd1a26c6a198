-- For victims who become what killed them.
local risen = {}

---Puts a hostile monster in a victim's place, so that the victim can never be raised.
---@param victim Creature
---@param monster string
function risen.replace(victim, monster)
  victim:kill { permanent = true }
  game:tell(victim.name .. " is gone, and what is left is a monster: " .. game:get("monster", monster).family .. ".")
  if not game.cell then return end
  game:spawn { monster = monster, distance = 5 }
end

---For `on.encounter_end`: a stranger's or ally's corpse leaves play, so the cell counts the time until it rises.
---@param taint Self
---@param monster string
function risen.leave_behind(taint, monster)
  local corpse = taint.subject
  if corpse.alive or corpse.away or corpse.death.permanent or corpse:is("character") then return end
  game.cell:attach { extends = "unquiet_corpse", duration = taint.remaining .. " rounds", state = { monster = monster } }
end

return risen
