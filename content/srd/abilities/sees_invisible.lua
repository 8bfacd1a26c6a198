return osr.ability {
  description = "It picks out the invisible nearby, perhaps only on a chance each round.",
  params = { percent = 100, within = 60 },
  state = { senses = false },
  on = {
    round_start = function(sense)
      local who, percent = sense.subject, sense.params.percent
      who.state.senses = percent < 100 and #who:find { side = "foes", only = "invisible" } > 0 and game:roll("1d100") <= percent
    end,
  },
  value = {
    sight = function(sense, sight)
      local who = sense.subject
      if sight.value > 0 or sense.params.percent < 100 and not who.state.senses then return end
      local feet = who:distance(sight.target)
      if feet and feet <= sense.params.within * game.scale and sight.target:is("invisible") then sight:set(1) end
    end,
  },
}
