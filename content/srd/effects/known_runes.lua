local findings = osr.import("findings")

return osr.effect {
  description = "The subject can read some runes for good.",
  kind = "known_runes", secret = true, dispellable = false, state = { runes = "" },
  on = {
    sense = findings.sensing(function(who, known)
      if who:is("read_magic") or not (game.cell and game.lit) or game.cell.params.runes ~= known.state.runes then return {} end
      return { { kind = "runes", text = "Written here: " .. known.state.runes } }
    end),
  },
}
