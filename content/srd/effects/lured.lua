return osr.effect {
  description = "The subject walks toward a tree, and vanishes into it when this runs out.",
  kind = "lured", condition = "charmed", prevents = "acting", duration = "2 rounds", stacking = "ignore", dispellable = true, ends_on = "death",
  on = {
    expire = function(lure)
      game:tell(lure.subject.name .. " steps into the tree, and is gone.")
      lure.subject:remove()
    end,
  },
}
