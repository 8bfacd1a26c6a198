local zone = osr.import("zone")

return osr.spell {
  name = "Cloudkill",
  description = "A creeping bank of poison that hurts all inside it and can kill the weak.",
  lists = { magic_user = 5 }, target = "self",
  indiscriminate = true,
  run = function(_, cast)
    if not game.cell then return end
    local ahead = zone.forward(cast.source)
    local centre = (cast.source and cast.source.position or 0) + 20 * ahead
    game.cell:attach { extends = "cloudkill", state = { low = centre - 15, high = centre + 15, drift = 20 * ahead, heading = game.facing } }
  end,
}
