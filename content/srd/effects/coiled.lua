return osr.effect {
  description = "The snake of a staff of snakes holds the subject helpless, and is a staff again when it lets go.",
  kind = "coiled", duration = "1d4 turns", dismissible = true, ends_on = { "death", "encounter_end" },
  prevents = { "acting", "defending" },
  state = { snake = false, staff = false },
  on = {
    round_end = function(coils)
      local snake = coils.state.snake
      if not (snake and snake.alive) then coils:release() end
    end,
    finish = function(coils)
      local snake, staff = coils.state.snake, coils.state.staff
      local form = staff and staff:effect("serpent_form")
      if form then form:release() end
      if snake and snake.alive then
        snake:remove()
      elseif snake and staff then
        staff:destroy()
      end
    end,
  },
}
