return osr.item {
  name = "Zqcharm", magic = "misc", carried = true,
  on = { enter = function(charm) charm.subject:attach("zqcharm_hum") end },
  use = { allow = function(_, use) use:refuse("The zqcharm sleeps.") end, heal = 1 },
}
