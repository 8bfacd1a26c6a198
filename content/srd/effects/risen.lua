return osr.effect {
  description = "The subject has risen from the dead, and attacks those who cut it down as soon as it meets them.",
  kind = "risen", secret = true, dispellable = false, stacking = "ignore",
  on = {
    encounter_start = function(risen)
      if risen.subject.side == "monsters" and not risen.subject.away then game:set_stance("attacks") end
    end,
  },
}
