return osr.command {
  name = "Stumble",
  run = function() error("zqscript") end,
}
