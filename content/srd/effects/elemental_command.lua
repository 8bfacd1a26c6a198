return osr.effect {
  description = "The subject keeps an elemental obedient. If their attention slips, it hunts them.",
  concentration = true, while_moving = true, ends_on = "rest", multiply = { movement = 0.5 },
  state = { elemental = false },
  actions = {
    dismiss = {
      name = "Dismiss the elemental", during = { "town", "exploring", "encounter", "battle" },
      run = function(command)
        if command.state.elemental then command.state.elemental:remove() end
        command:release()
      end,
    },
  },
  on = {
    finish = function(command)
      local master, elemental = command.subject, command.state.elemental
      if not elemental then return end
      game:tell(elemental.name .. " breaks free of " .. master.name .. ".")
      elemental:attach { extends = "hunting", kind = "hunting", state = { quarry = master } }
      elemental:join(master.side == "party" and "monsters" or "party")
      if game.stance and elemental.side == "monsters" then game:set_stance("attacks") end
    end,
  },
}
