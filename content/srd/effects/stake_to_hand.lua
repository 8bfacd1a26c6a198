return osr.effect {
  description = "The subject can drive a stake through the heart of a helpless vampire.",
  kind = "stake_to_hand", ends_on = "encounter_end",
  actions = {
    drive_stake = {
      name = "Drive a stake", during = { "encounter", "battle" }, phase = "melee", range = 120,
      requires = { item = "stakes_and_mallet" }, target = { side = "foes", only = "vampire_coffin" },
      allow = function(_, use)
        if not use.target then return end
        if use.target:can("defending") then use:refuse("It has to be helpless.") end
        if game.mode == "battle" and not use.source:reaches(use.target) then use:refuse("It is out of reach.") end
      end,
      kill = { permanent = true },
    },
  },
}
