return osr.item {
  extends = "sword", name = "Zqsword", magic = "sword", bonus = -1, cursed = true, carried = true,
  action = { name = "Zqsword song", during = { "town", "exploring", "battle" }, heal = 1 },
}
