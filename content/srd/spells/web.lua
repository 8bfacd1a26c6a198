local zone = osr.import("zone")

return osr.spell {
  name = "Web",
  description = "Fills a space with sticky strands that hold creatures fast and burn readily.",
  lists = { magic_user = 2 }, mode = "entangle", range = 10, target = { kind = "place", side = "foes" },
  indiscriminate = true,
  run = function(_, cast)
    if not cast.cell or cast.cell.solid then return end
    -- The cube starts at its victim, or in an encounter just ahead of the caster, and stretches away.
    local ahead, caster = zone.forward(cast.source), cast.source and cast.source.position
    local near = cast.target and cast.target.position or caster and cast.cell == game.cell and caster + 5 * ahead or 0
    local far = near + 9 * ahead
    cast.cell:attach { extends = "web", state = { low = math.min(near, far), high = math.max(near, far) } }
  end,
}
