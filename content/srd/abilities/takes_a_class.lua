---A normal human in the party stays human, and keeps the award.
---@param who Creature
---@param award Step
local function train(who, award)
  local callings = {}
  for _, id in ipairs(game:ids("class")) do
    if (game:get("class", id).race or "human") == "human" then table.insert(callings, id) end
  end
  who:take_class(who:ask("Which class does " .. who.name .. " take?", { choices = callings }))
  award:default()
end

return osr.ability {
  description = "It must take a class once it shares in the party's XP. An ally so becomes a member of the 1st level.",
  priority = 100,
  instead = {
    xp_award = function(ability, award)
      local who = ability.subject
      if who.monster then
        who:take_class(game.party[1]:ask("Which class does " .. who.name .. " take?", { choices = game:ids("class"), default = "fighter" }))
      elseif award.amount > 0 and who.alive then
        train(who, award)
      end
    end,
  },
}
