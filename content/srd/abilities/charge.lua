local tactics = osr.import("tactics")

local run_up = 60

---Carries a charge on through one foe of each further rank.
---@param charge Self
---@param first Creature
local function run_through(charge, first)
  local beast, rank = charge.subject, first.rank or 1
  local path = {}
  for _, foe in ipairs(tactics.foes(beast, 5)) do
    if foe.rank > rank then
      rank = foe.rank
      table.insert(path, foe)
    end
  end
  for _, foe in ipairs(path) do beast:attack(foe, { with = charge.params.attack }) end
end

return osr.ability {
  description = "From 60' or more it runs in and attacks in one round, for double damage.",
  params = { attack = "gore", first_round_only = false, every_rank = false },
  state = { charging = false, struck = false },
  value = {
    movement = function(charge, movement)
      if charge.subject.state.charging then movement:multiply(3) end
    end,
  },
  before = {
    act = function(charge, act)
      local beast = charge.subject
      if act.name ~= "attack" or charge.params.first_round_only and game.battle_round > 1 or not tactics.fights(beast) then return end
      local feet = beast:distance(act.target)
      if not feet or feet < run_up or feet > beast.movement * game.scale + 5 or not beast:can("moving") then return end
      beast.state.charging, beast.state.struck = true, false
      act.target:apply { message = "{source} charges at {target}!" }
      tactics.go_for(act, act.target)
    end,
    damage = function(charge, roll)
      if charge.subject.state.charging and roll.name == charge.params.attack then roll:multiply(2) end
    end,
  },
  on = {
    attack = function(charge, attack)
      local state = charge.subject.state
      if not state.charging or state.struck or not charge.params.every_rank then return end
      state.struck = true
      run_through(charge, attack.target)
    end,
    block_end = function(charge) charge.subject.state.charging = false end,
    battle_end = function(charge) charge.subject.state.charging = false end,
  },
}
