local tactics = osr.import("tactics")

return osr.ability {
  description = "A herd of 20 or more tramples 3 rounds in 4, as one attack, at +4 against a foe no bigger than a human.",
  params = { herd = 20 },
  state = { rolled = -1, ran = -1 },
  before = {
    act = function(stampede, act)
      if stampede.subject.state.ran == game.round then act:choose { action = "hold" } end
    end,
  },
  on = {
    block_start = function(stampede)
      local beast = stampede.subject
      if beast.state.rolled == game.round or not tactics.fights(beast) then return end
      local herd = beast:find { side = "friends", only = beast.monster, within = 10 }
      local victim = tactics.foes(beast, beast.movement * game.scale)[1]
      for _, fellow in ipairs(herd) do fellow.state.rolled = game.round end
      if #herd < stampede.params.herd or not victim or not beast:can("moving") or game:roll("1d4") == 4 then return end
      game:tell("The herd stampedes!")
      for _, fellow in ipairs(herd) do
        fellow.state.ran = game.round
        if fellow:distance(victim) > 5 and fellow:can("moving") then fellow:move(fellow:distance(victim) or 0) end
      end
      beast:attack(victim, { with = "trample", modifier = victim:is { "small", "medium" } and 4 or 0 })
    end,
  },
}
