local SCORCHED = { "troll", "pegasus", "hippogriff", "griffon", "cockatrice", "small_roc", "large_roc", "giant_roc", "normal_hawk", "giant_hawk" }

return osr.item {
  extends = "sword", name = "Sword +1, Flaming", magic = "sword", bonus = 1,
  description = "It blazes at a word, and then bites deeper into trolls, birds, plants and the undead.",
  toggles = {
    kind = "light", light = 30,
    before = {
      attack = function(_, attack)
        if not attack:is("sword_plus_1_flaming") then return end
        local extra = attack.target:is { "undead", "treant" } and 2 or attack.target:is(SCORCHED) and 1 or 0
        attack:tag("fire")
        attack:modify(extra)
        attack.damage:modify(extra)
      end,
    },
  },
}
