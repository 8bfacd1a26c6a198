return osr.effect {
  description = "The subject follows the naturally invisible by shadows and draughts.",
  kind = "tracking_shadows", secret = true, ends_on = "battle_end",
  state = { needed = true },
  value = {
    sight = function(tracking, sight)
      if tracking.state.needed and sight.target:is("natural_invisibility") then sight:set(1) end
    end,
    attack = function(tracking, attack)
      if tracking.state.needed and attack.target:is("natural_invisibility") then attack:modify(-2) end
    end,
  },
}
