---@return boolean
local function party_has_flame()
  return #game:find { side = "party", only = "flame" } > 0
end

return osr.ability {
  description = "Its reaction shifts: always, in a parley, by the alignment of the speaker or else the leader, "
    .. "or when the party bears a flame. One that `listens` never attacks before the party can speak.",
  params = { always = 0, parley = 0, lawful = 0, neutral = 0, chaotic = 0, flame = 0, listens = false },
  before = {
    reaction = function(ability, roll)
      local by, speaker = ability.params, roll.source or game.party[1]
      local shift = by.always + (speaker and by[speaker.alignment] or 0)
      if roll.source then shift = shift + by.parley end
      if party_has_flame() then shift = shift + by.flame end
      if shift ~= 0 then roll:modify(shift) end
    end,
  },
  rolled = {
    reaction = function(ability, roll)
      local hostile = 3
      if ability.params.listens and not game.stance and roll.total < hostile then roll:modify(hostile - roll.total) end
    end,
  },
}
