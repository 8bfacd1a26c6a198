local day = 8640

return osr.spell {
  name = "Raise Dead",
  description = "Calls back someone lately dead, who is then feeble until they have had 14 days of rest. It can also unmake the undead.",
  lists = { cleric = 5 }, range = 120,
  modes = {
    restore_life = {
      target = { dead = true, only = { "character", "person" } },
      useful = function(_, cast)
        local death = cast.target.death
        local reach = math.max(4 * (cast.level - 7), 1) * day
        if not death or death.permanent or game.round - death.round > reach then cast:refuse("The soul is out of reach.") end
      end,
      revive = true,
      effect = {
        kind = "raise_dead_weakness", condition = "weakened", duration = "14 days", dispellable = false,
        state = { days_rested = 0 },
        on = {
          -- Only rest runs its time down.
          turn = function(weakness) weakness:last(14 - weakness.state.days_rested .. " days") end,
          rest = function(weakness, rest)
            if rest.name == "day" then weakness.state.days_rested = weakness.state.days_rested + 1 end
            if weakness.state.days_rested == 14 then weakness:release() end
          end,
        },
      },
    },
    destroy_undead = { target = { only = "undead" }, save = "spells", kill = { permanent = true } },
  },
  reverse = { name = "Finger of Death", mode = "kill", save = "death", kill = true },
}
