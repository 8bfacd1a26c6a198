---Names the statue's room, which remembers the weapons when the party leaves them there.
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
    encounter_end = function(ability)
      if ability.subject.side == "party" or game.met ~= "keyed" and game.met ~= "lair" then return end
      for _, weapon in ipairs(ability.subject.items) do
        table.insert(game.state.stuck, { room = room(), id = weapon.id, count = weapon.quantity })
      end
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
