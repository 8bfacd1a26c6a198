local turns_of_use = 72

return osr.item {
  name = "Boots of Speed",
  description = "The wearer keeps a horse's pace for half a day, then must rest for a whole one.",
  magic = "misc", tags = "worn", looks = "Boots",
  state = { turns = 0, moving = false },
  value = {
    movement = function(boots, rate)
      if rate.value > 0 and not boots.subject:is("worn_out") then rate:improve(240) end
    end,
  },
  on = {
    step = function(boots) boots.item.state.moving = true end,
    turn = function(boots)
      local state = boots.item.state
      if not state.moving then return end
      state.turns, state.moving = state.turns + 1, false
      if state.turns >= turns_of_use then
        state.turns = 0
        boots.subject:attach("worn_out")
      end
    end,
    rest = function(boots, rest)
      if rest.name == "day" then boots.item.state.turns = 0 end
    end,
  },
}
