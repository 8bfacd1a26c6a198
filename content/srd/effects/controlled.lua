return osr.effect {
  description = "The subject obeys the source. Afterwards it goes back to its side, leaves, is hostile, or reacts at -1.",
  kind = "controlled", controls = true, tags = "under_orders", stacking = "ignore", abilities = "self_preservation",
  state = { afterwards = "goes_back" },
  on = {
    finish = function(control)
      local who, afterwards = control.subject, control.state.afterwards
      if not who.alive or who.side ~= "party" then return end
      if afterwards == "reacts" then afterwards = game:roll("2d6-1") <= 5 and "hostile" or "leaves" end
      if afterwards == "leaves" then
        who:escape()
      elseif afterwards == "hostile" then
        who:join("monsters")
        if game.stance then game:set_stance("attacks") end
      end
    end,
  },
}
