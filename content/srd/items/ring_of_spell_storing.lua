---A spent slot, and a friend who has its spell in mind.
---@param ring Self
---@return integer?, Creature?
local function refillable(ring)
  for slot, spell in ipairs(ring.state.spent) do
    for _, caster in ipairs(game.party) do
      for _, known in ipairs(caster.able and caster:can("casting") and caster.memorized or {}) do
        if known == spell then return slot, caster end
      end
    end
  end
  return nil, nil
end

return osr.item {
  name = "Ring of Spell Storing", magic = "ring",
  description = "Keeps a few spells that any wearer can release, and a caster can put back.",
  spells = { count = "1d6", divine = "20%" },
  state = { spent = {}, firing = false },
  on = {
    use = function(ring, use) ring.state.firing = use.item == ring.item end,
    cast = function(ring, cast)
      if ring.state.firing then table.insert(ring.state.spent, cast.spell) end
      ring.state.firing = false
    end,
  },
  action = {
    name = "Have a spell cast into the ring", during = { "town", "exploring" },
    allow = function(ring, act)
      if not refillable(ring) then act:refuse("Nobody has a spell in mind that the ring has spent.") end
    end,
    run = function(ring)
      local slot, caster = refillable(ring)
      local spell, held = table.remove(ring.state.spent, slot), { unpack(ring.item.spells) }
      assert(caster):lose { spell = spell }
      table.insert(held, spell)
      ring.item:inscribe(held)
    end,
  },
}
