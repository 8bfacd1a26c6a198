local rounds_between_bolts = 5

local function sky_is_clear() return game:at("open_sky") and not game:at("tempest") end

return osr.ability {
  description = "Under the open sky, a turn's effort raises a storm. In one it throws lightning every fifth round, "
    .. "for as much damage as it has hit points. In its lair, unless it is surprised, it has made that effort already.",
  state = { thrown = -rounds_between_bolts },
  actions = {
    lightning = {
      casts = "lightning_bolt", name = "Throw lightning", range = 60,
      damage = { dice = false, per_level = false, equals = "source_hp" },
      allow = function(ability, use)
        local since = game.round - ability.subject.state.thrown
        if not game:at("tempest") or since > 0 and since < rounds_between_bolts then use:refuse("It has no lightning to throw.") end
      end,
    },
    raise_storm = {
      name = "Raise a storm", by = "party", during = "exploring", effect = "gathering_storm",
      allow = function(_, use)
        if not sky_is_clear() then use:refuse("That needs a clear, open sky.") end
      end,
    },
  },
  before = {
    act = function(ability, act)
      if act.name == "storm.lightning" then ability.subject.state.thrown = game.round end
    end,
  },
  on = {
    encounter_start = function(ability)
      local giant = ability.subject
      if giant.side == "party" or not sky_is_clear() then return end
      if game.met == "lair" and not giant.surprised then
        game:apply { message = "A thunderstorm breaks overhead.", effect = { kind = "tempest", duration = "6 turns" } }
      else
        giant:attach("gathering_storm")
      end
    end,
  },
}
