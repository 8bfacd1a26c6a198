return osr.action {
  name = "Wake",
  description = "Slap a sleeping friend out of a magical sleep.",
  phase = "melee", range = "touch", target = { side = "friends", only = "asleep" },
  allow = function(_, use)
    if use.target.side ~= use.source.side or not use.target:is("asleep") then use:refuse("That is no sleeping friend.") end
  end,
  cure = "asleep",
}
