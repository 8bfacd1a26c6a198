---@param ability Self
local function bind(ability)
  local who = ability.subject
  if who.side == "party" and not who:is { "servitude", "charmed" } then who:attach("servitude") end
end

return osr.ability {
  description = "Once the party has it by any means but a charm, it is bound for 101 days.",
  tier = "referee",
  on = { turn = bind, step = bind },
}
