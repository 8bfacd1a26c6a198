local zone = osr.import("zone")

return osr.spell {
  name = "Insect Plague",
  description = "Under open sky, a steered cloud of insects that blocks sight and routs weak creatures.",
  lists = { cleric = 5 }, range = 480, target = "place", indiscriminate = true,
  allow = function(_, cast)
    if not (game:at("open_sky") and cast.cell:is("open_sky")) then cast:refuse("It needs open sky.") end
  end,
  run = function(_, cast)
    if not game:at("open_sky") then return end
    -- The swarm starts at its victim, or just ahead of the party, and stretches away.
    local centre = (cast.target and cast.target.position or 5) + 30 * zone.forward(cast.source)
    game.cell:attach { extends = "insect_plague", state = { low = centre - 30, high = centre + 30 } }
  end,
}
