return osr.ability {
  description = "As an ally it must take a class once it shares in the party's XP, and so becomes a member of the 1st level.",
  priority = 100,
  instead = {
    xp_award = function(ability)
      local who = ability.subject
      who:take_class(game.party[1]:ask("Which class does " .. who.name .. " take?", { choices = game:ids("class"), default = "fighter" }))
    end,
  },
}
