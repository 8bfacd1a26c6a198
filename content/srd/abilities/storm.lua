local rounds_between_bolts = 5
local tempest = { kind = "tempest", duration = "6 turns", stacking = "refresh" }

local function break_out()
  game:tell("A thunderstorm breaks overhead.")
  game.cell:attach(tempest)
end

---@param ability Self
local function can_call(ability) return ability.subject.able and game:at("open_sky") and not game:at("tempest") end

return osr.ability {
  description = "Under the open sky, a turn's effort raises a storm for an hour. In one it throws lightning every fifth round, "
    .. "for as much damage as it has hit points. In its lair, unless it is surprised, it has made that effort already.",
  state = { effort = 0, ready = 0 },
  actions = {
    lightning = {
      casts = "lightning_bolt", name = "Throw lightning", range = 60,
      damage = { dice = false, per_level = false, equals = "source_hp" },
      allow = function(ability, use)
        if not game:at("tempest") or game.round < ability.subject.state.ready then use:refuse("It has no lightning to throw.") end
      end,
    },
    raise_storm = {
      name = "Raise a storm", by = "party", during = "exploring",
      allow = function(ability, use)
        if not can_call(ability) then use:refuse("That needs a clear, open sky.") end
      end,
      run = function()
        game:pass_time("1 turn")
        break_out()
      end,
    },
  },
  before = {
    act = function(ability, act)
      if string.find(act.name, "lightning") then ability.subject.state.ready = game.round + rounds_between_bolts end
    end,
  },
  on = {
    encounter_start = function(ability)
      if game.met == "lair" and not ability.subject.surprised and can_call(ability) then break_out() end
    end,
    turn = function(ability)
      local state = ability.subject.state
      local calling = ability.subject.side ~= "party" and game.mode == "encounter" and can_call(ability)
      if calling and state.effort > 0 then break_out() end
      state.effort = calling and 1 or 0
    end,
  },
}
