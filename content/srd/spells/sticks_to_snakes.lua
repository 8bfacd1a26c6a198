return osr.spell {
  name = "Sticks to Snakes",
  description = "Turns a bundle of sticks into obedient snakes, which may be venomous.",
  lists = { cleric = 4 },
  run = function(_, cast)
    local venomous = game:roll("1d2") == 1
    local snake = {
      name = "Conjured Snake", hd = venomous and "1*" or 1, abilities = false, infravision = 0,
      attacks = venomous and "bite (1d4 + poison)" or "bite (1d4)",
    }
    for _, stick in ipairs(cast.source:spawn { monster = "pit_viper", count = "2d8", side = "friends", with = snake }) do
      stick:attach { extends = "summoned", duration = "6 turns" }
    end
  end,
}
