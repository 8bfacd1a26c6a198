-- For victims who become what killed them.
local risen = {}

---Puts a hostile monster in a victim's place, so that the victim can never be raised.
---@param victim Creature
---@param monster string
function risen.replace(victim, monster)
  victim:kill { permanent = true }
  game:tell(victim.name .. " is gone, and what is left is a monster: " .. game:get("monster", monster).name .. ".")
  if not game.cell then return end
  game:spawn { monster = monster, distance = 5 }
end

return risen
