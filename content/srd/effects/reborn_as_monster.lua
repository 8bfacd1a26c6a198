return osr.effect {
  description = "The subject lives on in a monster's body, and learns nothing more.",
  kind = "reborn_as_monster", dispellable = false, prevents = { "casting", "turning" },
  instead = { xp_award = function() end },
}
