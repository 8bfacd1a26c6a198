return osr.rule {
  name = "Second Thoughts", enabled = false,
  params = { per_day = 1 },
  state = { spent = 0 },
  rolled = {
    attack = function(rule, attack)
      local who = attack.source
      if not who:is("character") or who.state.spent >= rule.params.per_day then return end
      if who:ask("Roll again?", { default = false }) then
        who.state.spent = who.state.spent + 1
        attack:reroll()
      end
    end,
  },
  on = {
    day = function()
      for _, who in ipairs(game.party) do who.state.spent = 0 end
    end,
  },
}
