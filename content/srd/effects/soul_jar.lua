return osr.effect {
  description = "The item holds a life-force, which is lost with it unless it is in another's body.",
  kind = "soul_jar", dispellable = false,
  state = { trance = false },
  on = {
    finish = function(jar)
      local trance = jar.state.trance
      if not trance then return end
      local caster = trance.subject
      trance.state.host = false -- so that the life-force stays in any body that it has taken
      trance:release()
      caster:kill()
    end,
  },
}
