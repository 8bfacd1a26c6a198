return osr.effect {
  description = "The subject looks like its model until it dies. One that has joined the party turns on it in the next battle.",
  kind = "impersonating", secret = true,
  state = { model = "", infiltrated = false },
  on = {
    battle_start = function(guise)
      if not guise.state.infiltrated then return end
      guise.state.infiltrated = false
      guise.subject:join("monsters")
    end,
    death = function(guise)
      guise:release()
      guise.subject:apply { message = "The body takes its true form: {target}." }
    end,
  },
}
