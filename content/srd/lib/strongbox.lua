local strongbox = {}

---The players' own characters, if they can act.
---@return Creature[]
function strongbox.depositors()
  local own = {}
  for _, who in ipairs(game.party) do
    if who.able and not who.hired then table.insert(own, who) end
  end
  return own
end

return strongbox
