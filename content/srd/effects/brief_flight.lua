return osr.effect {
  extends = "aloft",
  description = "The subject is aloft, and will be winded when that runs out.",
  state = { rest = "1 turn" },
  on = {
    expire = function(flight) flight.subject:attach { kind = "winded", duration = flight.state.rest } end,
  },
}
