local deadly = { kind = "rat_fever", condition = "diseased", duration = "1d6 days", on = { expire = { kill = true } } }
local lingering = { condition = "diseased", duration = "30 days", stacking = "refresh", abilities = "sickly" }

return osr.ability {
  description = "One bite in 20 infects a victim who fails to save. One case in 4 kills in 1d6 days, and the rest last a month.",
  on = {
    hit = function(_, hit)
      if not hit.target.alive or game:roll("1d20") > 1 or hit.target:save("death") then return end
      hit.target:attach(game:roll("1d4") == 1 and deadly or lingering)
    end,
  },
}
