local day = 8640

return osr.spell {
  name = "Raise Dead",
  description = "Calls back someone lately dead, who is then feeble for two weeks. It can also unmake the undead.",
  lists = { cleric = 5 }, range = 120,
  modes = {
    restore_life = {
      target = { dead = true, only = "character" },
      useful = function(_, cast)
        local death = cast.target.death
        local reach = math.max(4 * (cast.level - 7), 1) * day
        if not death or death.permanent or game.round - death.round > reach then cast:refuse("The soul is out of reach.") end
      end,
      revive = true,
      effect = { kind = "raise_dead_weakness", condition = "weakened", duration = "14 days", dispellable = false },
    },
    destroy_undead = { target = { only = "undead" }, save = "spells", kill = { permanent = true } },
  },
  reverse = { name = "Finger of Death", mode = "kill", save = "death", kill = true },
}
