local terrain = osr.import("terrain")

return osr.effect {
  description = "It holds the parts of a change to the map. Its caster can undo them, so that nobody is shut in for good.",
  kind = "reshaped_ground", dismissible = true, dispellable = false, secret = true,
  state = { parts = {} },
  on = { finish = terrain.release_parts },
}
