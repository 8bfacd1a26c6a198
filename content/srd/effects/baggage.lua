return osr.effect {
  description = "The treasure of wanderers outdoors. It is left on the field if they are beaten, and otherwise goes with them.",
  secret = true, state = { treasure = "", percent = 100 },
  on = {
    encounter_end = function(baggage, ending)
      if ending.name == "victory" then game.cell:hide(baggage.state.treasure, baggage.state.percent) end
      baggage:release()
    end,
  },
}
