return osr.spell {
  name = "Snake Charm",
  description = "Lulls snakes into swaying harmlessly for a while.",
  lists = { cleric = 2 }, range = 60,
  target = { only = "snake", count = 100 },
  run = function(_, cast)
    local spent = 0
    for _, snake in ipairs(cast.targets) do
      local charm = snake:effect("snake_charm")
      if charm and charm.age == 0 then spent = spent + snake.hd end
    end
    if cast.target:is("snake_charm") or spent + cast.target.hd > cast.level then return end
    local duration = game.mode == "battle" and "1d4+1 rounds" or "1d4+1 turns"
    cast.target:attach { kind = "snake_charm", duration = duration, prevents = "attacking" }
  end,
}
