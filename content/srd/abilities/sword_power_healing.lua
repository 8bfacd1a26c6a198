local sword = osr.import("sword")

return osr.ability {
  name = "Healing",
  description = "The wielder regains 1 hit point a round for 6 rounds, and 6 more for each duplicate.",
  action = {
    name = "Healing", uses = "1 per day", during = sword.anywhere,
    run = function(self, use)
      use.source:attach { extends = "sword_healing", state = { left = 6 * sword.copies(self.item, "healing") } }
    end,
  },
}
