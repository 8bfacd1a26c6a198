return osr.ability {
  description = "It is at +2 to hit people, and one round in 20 it strikes a friend.",
  modify = { attack = 2, against = "person" },
  before = {
    act = function(rage, act)
      local berserker, friends = rage.subject, {}
      for _, friend in ipairs(berserker:find { side = "friends", within = "reach" }) do
        if friend ~= berserker then table.insert(friends, friend) end
      end
      if act.name ~= "attack" or #friends == 0 or game:roll("1d20") > 1 then return end
      act:choose { action = "hold" }
      berserker:attack(game:pick(friends))
    end,
  },
}
