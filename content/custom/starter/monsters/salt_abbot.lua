return osr.monster {
  name = "Salt Abbot", article = "the",
  description = "A dead priest in a crust of salt, which halves damage until a blunt weapon cracks it.",
  ac = 6, hd = "3*", hp = 16, attacks = "crozier (1d6)", movement = 60, morale = 12, alignment = "chaotic",
  tags = "undead", state = { cracked = false },
  before = {
    damage_taken = function(abbot, hit)
      if abbot.state.cracked then return end
      if hit:is("blunt") then
        abbot.state.cracked = true
        game:tell("The abbot's crust splits, and falls away in plates.")
      else
        hit:multiply(0.5)
      end
    end,
  },
}
