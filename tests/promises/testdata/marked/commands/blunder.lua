return osr.command {
  name = "Blunder", during = "town",
  run = function() error("MARKER in a script") end,
}
