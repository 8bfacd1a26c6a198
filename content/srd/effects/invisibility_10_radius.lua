return osr.effect {
  description = "The subject is invisible until it attacks, casts or strays more than 10' from `centre`.",
  kind = "invisibility_10_radius", condition = "invisible", ends_on = { "attack", "power" },
  state = { centre = false },
  on = {
    start = function(veil, cast) veil.state.centre = veil.state.centre or cast.targets[1] end,
    round_end = function(veil)
      local feet = veil.state.centre and veil.subject:distance(veil.state.centre)
      if not feet or feet > 10 then veil:release() end
    end,
    creature_away = function(veil, parting)
      local centre = veil.state.centre
      if centre and veil.subject ~= centre and (parting.target_id == veil.subject.id or parting.target_id == centre.id) then veil:release() end
    end,
  },
}
