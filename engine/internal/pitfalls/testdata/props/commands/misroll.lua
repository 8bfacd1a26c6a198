return osr.command {
  name = "Misroll", by = "party",
  run = function() game:roll("1d6", { stream = "efects" }) end,
}
