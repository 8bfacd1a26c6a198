---Whether the victim leaves companions, none of whom saw the deed.
---@return boolean
local function unobserved()
  local companions = #game.party
  for _, who in ipairs(game.party) do
    if who.able and who:can("seeing") and (game.lit or who.infravision > 0) then return false end
  end
  for _, who in ipairs(game.away) do
    if who.alive and who:is("character") then companions = companions + 1 end
  end
  return companions > 0
end

return osr.ability {
  description = "When it kills its model unseen, the referee may have it pass as that character.",
  tier = "referee",
  on = {
    kill = function(plot, hit)
      local guise, victim = plot.subject:effect("impersonating"), hit.target
      if not guise or guise.state.model ~= victim.id or not victim:is("character") or not unobserved() then return end
      if not game:ask("Nobody saw " .. victim.name .. " die. Will you run the killer as that character?", { default = false }) then return end
      guise.state.infiltrated = true
      plot.subject:join("party")
    end,
  },
}
