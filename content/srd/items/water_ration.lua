return osr.item {
  name = "Day's water",
  article = "a",
  plural = "Days' water",
  description = "What one person drinks in a day.",
  tags = "water", carried = true,
  on = {
    provisions = function(water, meal)
      if game.cell and meal.kind == "water" and meal.character_id == water.subject.id then water.item:destroy(1) end
    end,
  },
}
