return osr.effect {
  duration = "2 turns", prevents = "casting",
  action = { name = "Zqcharm hum", during = { "exploring" }, heal = 1 },
  on = { step = function() game:tell("Something hums.") end },
}
