return osr.item {
  name = "Staff of Healing", magic = "staff", weight = 40, usable_by = "divine",
  description = "Its touch mends a wound, once a day for each person. It needs no charges.",
  state = { healed_on = -1 },
  use = {
    range = "touch",
    useful = function(_, use)
      local who = use.target
      if not who.alive or who:is("petrified") or who.state.healed_on == game.day then use:refuse("It can do no more today.") end
    end,
    heal = "1d6+1",
    run = function(_, use) use.target.state.healed_on = game.day end,
  },
}
