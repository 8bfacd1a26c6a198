return osr.item {
  name = "Zqcharm", magic = "misc", carried = true,
  on = { enter = function(charm) charm.subject:attach("zqcharm_hum") end },
}
