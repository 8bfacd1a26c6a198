return osr.ability {
  description = "A foe who fails a save walks to her tree, and is lost unless she is slain or the charm dispelled by the end of the next round.",
  action = {
    name = "Lure", range = 120, target = { side = "foes", except = "charmed" },
    message = "{source} beckons to {target}.",
    save = { against = "spells", modifier = -2, magical = true },
    effect = "lured",
  },
  on = {
    death = function(lure)
      for _, who in ipairs(game:find { only = "lured" }) do
        if who:effect("lured").source == lure.subject then who:cure("lured") end
      end
    end,
  },
}
