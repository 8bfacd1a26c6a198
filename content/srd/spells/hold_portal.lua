return osr.spell {
  name = "Hold Portal",
  description = "Holds a door shut for a while.",
  lists = { magic_user = 1 }, range = 10, target = "edge",
  run = function(_, cast)
    if not cast.edge.found then return end
    cast.edge:set { open = false }
    cast.edge:attach {
      duration = "2d6 turns", tags = "held_shut",
      allow = { open = { refuse = "The door will not move." } },
    }
  end,
}
