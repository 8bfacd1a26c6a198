return osr.command {
  name = "Take the Waters", description = "In a city, or a town with hot springs: a bath for 5 gp heals 1d4, once a day.",
  during = "town", requires = { area = { "city", "hot_springs" }, gp = 5 }, uses = "1 per day",
  run = function(_, use)
    use.source:lose { gp = 5 }
    use.source:heal("1d4")
  end,
}
