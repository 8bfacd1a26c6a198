return osr.command {
  name = "Pray",
  run = function()
    if game:ask("Is the zqquestion heard?", { default = true }) then game:note("zqnote") end
  end,
}
