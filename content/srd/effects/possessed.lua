return osr.effect {
  description = "Another's life-force moves the subject's body, and cannot make it cast.",
  kind = "possessed", controls = true, tags = "under_orders", prevents = "casting", ends_on = "death", dispellable = false,
  state = { trance = false },
  on = {
    finish = function(possession)
      local trance = possession.state.trance
      if trance and trance.state.trapped then trance:release() end -- there is no jar to go back to
    end,
  },
}
