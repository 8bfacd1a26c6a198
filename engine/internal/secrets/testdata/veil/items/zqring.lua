return osr.item {
  name = "Zqring", magic = "ring",
  allow = {
    equip = function(_, request)
      if game.round % 2 == 1 then request:refuse("The zqring will not go on.") end
    end,
  },
  use = { allow = function(_, use) use:refuse("The zqring sleeps.") end, heal = 1 },
}
