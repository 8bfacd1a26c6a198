return osr.command {
  name = "Stumble",
  run = function() error("xyzzy script") end,
}
