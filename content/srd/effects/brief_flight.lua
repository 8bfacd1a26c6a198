return osr.effect {
  extends = "aloft",
  description = "The subject is aloft, and will be winded when that runs out.",
  kind = "brief_flight",
  state = { rest = "1 turn" },
  on = {
    expire = function(flight) flight.subject:attach { kind = "winded", duration = flight.state.rest } end,
  },
}
