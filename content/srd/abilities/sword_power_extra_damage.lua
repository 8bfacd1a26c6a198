local sword = osr.import("sword")

return osr.ability {
  name = "Extra damage",
  description = "For 1d10 rounds the wielder deals four times the damage, and once more for each duplicate.",
  action = {
    name = "Extra damage", uses = "3 per day", during = sword.anywhere,
    run = function(self, use)
      local times = 3 + sword.copies(self.item, "extra_damage")
      use.source:attach { duration = "1d10 rounds", stacking = "refresh", multiply = { damage = times } }
    end,
  },
}
