local figures = {
  calm = "Bad weather clears, though its mud stays.",
  heat = "Movement is halved, and snow and mud dry up.",
  fog = "Sight is 20' and movement is halved.",
  wind = "Movement is halved, nothing can fly or shoot, and ships run half as fast again. In sand, sight is 20'.",
  rain = "Missiles are at -2, and after 3 turns mud halves movement.",
  snow = "Sight is 20' and movement is halved. Water may freeze.",
  tornado = "It goes 120' a round where it is sent: AC 0, HD 12, THAC0 10, 2d8 damage and 1d8 more to flyers, harmed only by magic. "
    .. "Those under 2 HD save against death or are swept aside, and a ship has a 75% chance of 12 hull damage.",
}

return osr.spell {
  name = "Control Weather",
  description = "Under open sky, brings whatever weather the caster keeps in mind.",
  lists = { magic_user = 6 },
  tier = "referee",
  referee = true,
  args = { weather = { choices = { "calm", "heat", "fog", "wind", "rain", "snow", "tornado" } } },
  allow = function(_, cast)
    if game.cell and not game:at("open_sky") then cast:refuse("That needs open sky.") end
  end,
  run = function(_, cast)
    local weather = cast.args.weather
    local prompt = string.format("%s calls up %s for 240 yards around. %s Does it take hold?", cast.source.name, weather, figures[weather])
    if game:ask(prompt, { default = true }) then
      cast.source:attach { concentration = true, dismissible = true }
      game:tell("The weather turns to " .. weather .. ".")
    end
  end,
}
