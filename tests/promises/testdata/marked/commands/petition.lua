return osr.command {
  name = "Petition", during = "town",
  run = function() game:ask("MARKER: is the reeve bribed?") end,
}
