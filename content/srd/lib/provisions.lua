---Makes a spell's `run`: a day's supply for twelve people and twelve mounts, and as much again for each level past the 8th.
---Each eats from their own pack, so the people's is shared out.
---@param for_people string
---@param for_mounts string
---@return fun(spell: Self, cast: Use)
return function(for_people, for_mounts)
  return function(_, cast)
    local days = 12 * math.max(cast.level - 7, 1)
    local eaters = cast.source.side == "party" and #game.party > 0 and game.party or { cast.source }
    for i, who in ipairs(eaters) do
      local share = math.floor((days + #eaters - i) / #eaters)
      if share > 0 then who:receive(for_people, share) end
    end
    cast.source:receive(for_mounts, days)
  end
end
