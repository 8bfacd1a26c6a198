local circumstance, tactics = osr.import("circumstance"), osr.import("tactics")

---Goes for the foe in the nearest front rank who scores highest.
---@param act Act
---@param score fun(who: Creature): number
local function prefer(act, score)
  if act.name ~= "attack" then return end
  local best = act.target
  for _, foe in ipairs(tactics.foes(act.source)) do
    if foe.rank == 1 and foe.position == best.position and score(foe) > score(best) then best = foe end
  end
  if best ~= act.target then tactics.go_for(act, best) end
end

---@type table<string, fun(choice: Self, act: Act)>
local rules = {
  largest_first = function(_, act)
    prefer(act, function(who) return circumstance.bulk(who.size) end)
  end,
  wounded_first = function(_, act)
    prefer(act, function(who) return circumstance.wounded(who) and 1 or 0 end)
  end,
  split = function(choice, act)
    local beast = choice.subject
    local foes = tactics.foes(beast, "reach")
    if act.name ~= "attack" or #foes < 2 then return end
    act:choose { action = "hold" }
    for i = 0, (#beast.wielded > 0 and #beast.wielded or choice.params.attacks) - 1 do
      local victim = foes[i % math.min(#foes, choice.params.targets) + 1]
      if victim.alive then beast:attack(victim) end
    end
  end,
  gang_up = function(choice, act)
    local beast = choice.subject
    local run = act.name == "attack" and beast:can("moving") and math.floor(beast.movement / 3) or 0
    for _, victim in ipairs(tactics.foes(beast, 5 + run)) do
      if victim.state.round ~= game.round then victim.state.round, victim.state.attackers = game.round, 0 end
      if victim.rank == 1 and victim.state.attackers < choice.params.per_target then
        victim.state.attackers = victim.state.attackers + 1
        act:choose { action = "hold" }
        tactics.keep_up(beast, victim)
        beast:attack(victim)
        return
      end
    end
    if act.name == "attack" and beast:reaches(act.target) then act:choose { action = "hold" } end
  end,
  one_in_corridor = function(choice, act)
    if game.area or act.name ~= "attack" or act.target == choice.subject or not choice.subject:reaches(act.target) then return end
    local victim = act.target
    act:choose { action = "hold" }
    choice.subject:attack(victim, { with = choice.params.of[game:roll("1d" .. #choice.params.of)] })
  end,
}

return osr.ability {
  description = "It picks its victims by a rule: largest_first, wounded_first, split, gang_up, or one_in_corridor, where it makes just one of its attacks.",
  params = { rule = "largest_first", attacks = 2, targets = 2, per_target = 8, of = { "bite" } },
  state = { round = -1, attackers = 0 },
  before = {
    act = function(choice, act)
      local rule = assert(rules[choice.params.rule], "target_choice has no such rule")
      if tactics.fights(choice.subject) then rule(choice, act) end
    end,
  },
  on = {
    attack = function(choice)
      if choice.params.rule == "one_in_corridor" and not game.area then choice.subject:forfeit("attacks") end
    end,
  },
}
