return osr.command {
  by = "party", during = "encounter",
  run = function()
    for _, foe in ipairs(game:find { side = "monsters" }) do foe:surrender() end
  end,
}
