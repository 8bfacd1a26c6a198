return osr.ability {
  description = "In melee it tramples 3 rounds in 4, at +4 against a foe no bigger than a human.",
  before = {
    act = function(ability, act)
      local beast, victim = ability.subject, act.target
      if act.name ~= "attack" or victim == beast or not beast:can("standing_ground") or not beast:reaches(victim) or game:roll("1d4") == 4 then return end
      act:choose { action = "hold" }
      beast:attack(victim, { with = "trample", modifier = victim:is { "small", "medium" } and 4 or 0 })
    end,
  },
}
