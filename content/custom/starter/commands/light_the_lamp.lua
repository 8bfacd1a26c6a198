return osr.command {
  name = "Light the Lamp", description = "Put the great lens back in its ring at Gannet Light.",
  during = "exploring", requires = { area = "lamp_room", item = "great_lens" },
  run = function(_, use)
    use.source:lose { item = "great_lens" }
    game:tell("The lens drops into its ring, and the beam goes out over ten miles of water.")
    game:set_flag("lamp_lit", true)
  end,
}
