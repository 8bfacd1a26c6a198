return osr.ability {
  description = "It lights 10' around it, and its three glands go on doing so for 1d6 days after it dies.",
  on = {
    encounter_start = function()
      game.cell:attach { kind = "beetle_glow", light = 10, stacking = "ignore", ends_on = "encounter_end" }
    end,
    death = function()
      if not game.cell then return end
      for _ = 1, 3 do
        game.cell:drop("glowing_gland"):attach { kind = "beetle_glow", light = 10, duration = game:roll("1d6") .. " days" }
      end
    end,
  },
}
