return osr.effect {
  description = "Wandering monsters have heard a noise, and reach the party when this runs out.",
  kind = "overheard", secret = true,
  on = { expire = function() game:encounter() end },
}
