return osr.effect {
  description = "The subject is calling up a storm, which breaks for an hour unless it stops to attack.",
  kind = "gathering_storm", duration = "1 turn", stacking = "ignore", ends_on = { "attack", "death", "step" },
  on = {
    expire = function(calling)
      if not calling.subject.able or not game:at("open_sky") then return end
      game:tell("A thunderstorm breaks overhead.")
      game.cell:attach { kind = "tempest", duration = "6 turns", stacking = "refresh" }
    end,
  },
}
