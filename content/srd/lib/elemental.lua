local elemental = {}

---Brings an elemental who obeys for as long as its master concentrates.
---@param master Creature
---@param monster string
function elemental.conjure(master, monster)
  local servant = master:spawn { monster = monster, side = "friends" }[1]
  if not servant then return end
  local command = master:attach { extends = "elemental_command", state = { elemental = servant } }
  servant:attach { extends = "summoned", dispellable = true, state = { bond = command or false } }
end

return elemental
