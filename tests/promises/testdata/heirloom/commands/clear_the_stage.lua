return osr.command {
  name = "Clear the Stage", during = "battle", by = "referee",
  run = function() game:move("town") end,
}
