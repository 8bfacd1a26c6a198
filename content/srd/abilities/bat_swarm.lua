local tactics = osr.import("tactics")

local beset = {
  kind = "beset_by_bats", duration = "2 rounds", stacking = "refresh", ends_on = "battle_end",
  prevents = "casting", modify = { attack = -2, save = -2 },
  on = { start = { message = "Bats swarm about the head of {target}!" } },
}

return osr.ability {
  description = "Every ten of them flit about one foe, who is at -2 on attacks and saves, and cannot cast.",
  value = { movement = function(swarm, rate) rate:improve(swarm.subject:speed("flying")) end },
  before = { act = function(_, act) tactics.approach(act) end },
  on = {
    block_end = function(swarm)
      local group, bats = swarm.subject.group, 0
      if swarm.subject ~= group[1] then return end
      local foes = tactics.foes(swarm.subject, 5)
      for _, bat in ipairs(group) do
        if foes[1] and tactics.fights(bat) and bat:distance(foes[1]) <= 5 then bats = bats + 1 end
      end
      for i = 1, math.min(math.floor(bats / 10), #foes) do foes[i]:attach(beset) end
    end,
  },
}
