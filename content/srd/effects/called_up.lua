return osr.effect {
  description = "The subject came to help in one encounter, and does not stay with the party after it.",
  kind = "called_up", tags = "summoned", secret = true,
  state = { side = "monsters" },
  on = {
    encounter_end = function(call)
      if call.subject.side == "party" and call.state.side == "party" then call.subject:remove() end
    end,
  },
}
