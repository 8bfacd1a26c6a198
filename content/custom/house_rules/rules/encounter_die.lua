return osr.rule {
  name = "Overloaded Encounter Die",
  description = "One d6 each dungeon turn stands for wandering monsters, torches and rest.",
  state = { foretold = false, weary = false },
  instead = {
    rest_clock = function() end,
    light_burn = function(_, light)
      if light:is("torch") then light:set(0) end -- no limit
    end,
    wandering_check = function(rule, turn)
      if rule.state.weary and not turn:is("resting") then
        game:apply { to = "party", effect = { kind = "fatigue", stacking = "ignore", modify = { attack = -1, damage = -1 } } }
      end
      local roll = game:roll("1d6")
      rule.state.weary = roll == 3
      if roll == 1 then
        game:encounter(rule.state.foretold or nil)
        rule.state.foretold = false
      elseif roll == 2 then
        rule.state.foretold = rule.state.foretold or game:roll_wanderers()
        game:emit("omen", { monster = rule.state.foretold.name })
      elseif roll == 3 then
        game:tell("The party must rest next turn, or grow weary.")
      elseif roll == 4 then
        for _, who in ipairs(game.party) do who:extinguish("torch") end
      end
    end,
  },
}
