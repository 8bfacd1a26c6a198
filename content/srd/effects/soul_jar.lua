return osr.effect {
  description = "The item holds a life-force, which is lost with it, or else trapped in the body that it has taken.",
  kind = "soul_jar", dispellable = false,
  state = { trance = false },
  on = {
    finish = function(jar)
      local trance = jar.state.trance
      if not trance then return end
      trance.state.trapped = true
      if trance.state.host then
        game:tell("The jar is gone, and " .. trance.subject.name .. " is trapped in another's body.")
      else
        trance:release()
      end
    end,
  },
}
