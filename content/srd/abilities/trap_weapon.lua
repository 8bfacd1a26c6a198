---Names the statue's room. A save of the first release keeps stuck weapons by room, until their statue is met again.
---@return string
local function room() return game.level .. "/" .. (game.area or "") end

return osr.ability {
  description = "A common metal weapon that strikes it sticks fast until it dies, unless the wielder saves against spells.",
  state = { stuck = {} },
  on = {
    hit_taken = function(ability, hit)
      local statue, weapon = ability.subject, hit.item
      if not (statue.alive and weapon and hit:is("melee") and weapon:is("metal")) or hit:is("magical") then return end
      if hit.source:save("spells") then return end
      hit.source:apply { message = "The weapon of {target} sticks fast in {source}!" }
      statue:receive(weapon)
    end,
    muster = function(ability, group)
      if group.name ~= "keyed" and group.name ~= "lair" then return end
      local stuck = game.state.stuck
      for i = #stuck, 1, -1 do
        if stuck[i].room == room() then
          ability.subject:receive(stuck[i].id, stuck[i].count)
          table.remove(stuck, i)
        end
      end
    end,
  },
}
