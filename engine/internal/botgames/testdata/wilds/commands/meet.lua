return osr.command {
  description = "Brings on a roll from any table of encounters.",
  during = "exploring", referee = true,
  run = function() game:encounter { table = game:pick(game:ids("encounters")) } end,
}
