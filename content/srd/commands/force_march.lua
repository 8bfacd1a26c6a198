local daytime = osr.import("daytime")

return osr.command {
  name = "Force the march today, and rest tomorrow",
  description = "Adds half to today's miles. The whole of the next day must be rest.",
  by = "party", during = "exploring", requires = { area = "overland_travel" },
  allow = function(_, request)
    if game.party[1]:is("forced_march") then request:refuse("The party is already pressing on.") end
    if daytime.night() then request:refuse("It is too dark to go on.") end
  end,
  run = function()
    game:tell("The party resolves to march until dusk.")
    game:apply { to = "party", effect = "forced_march" }
  end,
}
