return osr.command {
  name = "Offer the Cheese", description = "Trade the smoked cheese for King Sniv's key.",
  during = "encounter", requires = { area = "goblin_court", item = "smoked_cheese" },
  allow = function(_, request)
    if #game:find { only = "goblin" } == 0 then request:refuse("The king is not here.") end
  end,
  run = function(_, use)
    use.source:lose { item = "smoked_cheese" }
    use.source:gain { item = "winch_key", xp = 50 }
    game:set_stance("friendly")
    game:tell("King Sniv weeps, and hands over a winch key. The gate is through his south door.")
  end,
}
