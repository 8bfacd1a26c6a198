local bowshot = 30

---@param stalker Self
local function ambushing(stalker) return stalker.params.ambush and stalker.subject.side == "monsters" and game.met == "returning" end

return osr.ability {
  description = "After a meeting with no battle, a wandering group may trail the party to its next rest. An ambusher then attacks, from a distance.",
  params = { in_six = 6, ambush = false },
  state = { follows = false },
  value = {
    reaction = function(stalker, reaction)
      if ambushing(stalker) then reaction:modify(-20) end
    end,
  },
  on = {
    muster = function(stalker, meeting)
      local follows = meeting.name == "wandering" and game:roll("1d6") <= stalker.params.in_six
      for _, beast in ipairs(meeting.targets) do beast.state.follows = follows end
    end,
    encounter_start = function(stalker)
      local beast = stalker.subject
      if ambushing(stalker) and beast.position < bowshot then beast:move(beast.position - bowshot) end
    end,
    battle_start = function(stalker) stalker.subject.state.follows = false end,
    encounter_end = function(stalker)
      local beast = stalker.subject
      if beast.state.follows and beast.side == "monsters" and beast:can { "moving", "standing_ground" } then
        beast:attach("trailing")
        beast:leave()
      end
    end,
  },
}
