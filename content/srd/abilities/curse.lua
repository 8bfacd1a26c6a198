local week = 7 * 8640

local curses = {
  saves = { kind = "cursed_saves", tags = "curse", stacking = "ignore", modify = { save = -2 } },
  attacks = { kind = "cursed_attacks", tags = "curse", stacking = "ignore", modify = { attack = -4 } },
  mockery = { kind = "cursed_looks", tags = "curse", stacking = "ignore", modify = { reaction = -1 } },
  trip = "clumsy",
}

---@param option string
local function effect_of(option)
  if option ~= "score" then return curses[option] end
  local score = game:pick { "str", "int", "wis", "dex", "con", "cha" }
  return { kind = "cursed_" .. score, tags = "curse", stacking = "ignore", multiply = { [score] = 0.5 } }
end

---Whether a creature speaks for a full team of its able fellows.
---@param who Creature
---@param team integer
local function speaks_for(who, team)
  local able = 0
  for _, fellow in ipairs(who.group) do
    if fellow.able then able = able + 1 end
    if fellow == who then return able % team == 0 end
  end
  return false
end

return osr.ability {
  description = "It lays a lasting curse, picked from its `options`, on a foe who fails a save against spells. "
    .. "That may take several `casters`, be the gift of only `one_in` so many, or need a week to recover from.",
  params = { options = { "saves", "attacks", "score" }, casters = 1, one_in = 1, uses_a_week = true },
  state = { rolled = false, gifted = false, ready = 0 },
  action = {
    name = "Curse", range = 60, target = { side = "foes" },
    allow = function(ability, use)
      local who, params = ability.subject, ability.params
      local gifted = params.one_in == 1 or who.state.gifted
      if not gifted or game.round < who.state.ready or not speaks_for(who, params.casters) then use:refuse("It cannot curse now.") end
    end,
    message = "{source} curses {target}!",
    run = function(ability, use)
      if ability.params.uses_a_week then ability.subject.state.ready = game.round + week end
      use.target:apply { save = { against = "spells", magical = true }, effect = effect_of(game:pick(ability.params.options)) }
    end,
  },
  on = {
    battle_start = function(ability)
      local state, one_in = ability.subject.state, ability.params.one_in
      if one_in > 1 and not state.rolled then state.rolled, state.gifted = true, game:roll("1d" .. one_in) == 1 end
    end,
  },
}
