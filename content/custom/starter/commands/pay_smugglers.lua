return osr.command {
  name = "Pay the Smugglers", description = "Give Mother Tarn 20 gp to be shown the back way down.",
  during = "encounter", requires = { area = "smugglers_den", gp = 20 },
  allow = function(_, request)
    if #game:find { only = "bandit" } == 0 then request:refuse("Mother Tarn is not here.") end
    if game:flag("smugglers_paid") then request:refuse("She has nothing more to sell.") end
  end,
  run = function(_, use)
    use.source:lose { gp = 20 }
    game:set_flag("smugglers_paid", true)
    game:set_stance("friendly")
    game:set_door { door = "L", locked = false }
    game:set_door { door = "T", found = true }
    game:tell("Mother Tarn unlocks the store to the east, and shows you a door in its far wall.")
  end,
}
