local wits = osr.import("wits")

---Whether a creature could leave the whole party behind.
---@param who Creature
---@return boolean
local function gets_away(who)
  if not who:can("moving") then return false end
  if not who.in_melee then return true end
  for _, member in ipairs(game.party) do
    if member.able and member.movement < who.movement then return true end
  end
  return false
end

return osr.rule {
  name = "Surrender",
  description = "Intelligent foes whose morale fails surrender, if they are caught in melee and too slow to get away.",
  enabled = false,
  instead = {
    rout = function(rule, step)
      local first, trapped = rule.subject, false
      for _, who in ipairs(first.group) do
        if who.able and not gets_away(who) then trapped = true end
      end
      if not (trapped and first.side == "monsters" and wits.thinks(first)) then return step:default() end
      for _, who in ipairs(first.group) do who:surrender() end
    end,
  },
}
