---@param ability Self
local function bind(ability)
  local who = ability.subject
  if who.side == "party" and not who:is { "servitude", "charmed", "under_orders" } then who:attach("servitude") end
end

return osr.ability {
  description = "As an ally it keeps to the letter of an order, and twists the sense. Unless other magic holds it, it serves 101 days.",
  tier = "referee",
  on = { turn = bind, step = bind },
  action = {
    name = "Carry out an order", by = "party", during = { "town", "exploring", "encounter" }, referee = true,
    args = { order = { description = "The order, in the very words used.", samples = { "Guard us while we sleep." } } },
    allow = function(ability, use)
      if ability.subject.side ~= "party" then use:refuse("It is not bound to serve.") end
    end,
    run = function(ability, use)
      local name = ability.subject.name
      local twisted = game:ask(name .. ' is ordered: "' .. use.args.order .. '" Can it keep the letter and twist the sense?')
      game:tell(name .. (twisted and " obeys to the letter, with a sly smile." or " sullenly does as it is told."))
    end,
  },
}
