return osr.command {
  description = "A coin toss, which the member calls.",
  allow = function(_, use)
    if not use.source:is("fighter") then use:refuse("Only fighters gamble.") end
  end,
  run = function(_, use) use.source:ask("Heads or tails?", { choices = { "heads", "tails" } }) end,
}
