-- The modes that the spells of light share.
local light = {}

---A mode that puts on an item the effect of its spell's mode `illuminate`.
light.object = {
  name = "on an object", range = 0, target = "self", args = { item = "item" },
  ---@param spell Self
  ---@param cast Use
  run = function(spell, cast) cast.args.item:attach(game:get("spell", spell.id).modes.illuminate.effect) end,
}

---What a spell is aimed at, and then whatever else is there.
---@param cast Use
---@return (Creature|Item|Cell)[]
local function things(cast)
  local found = { cast.target or cast.cell }
  for _, who in ipairs(cast.target and { cast.target } or cast.cell == game.cell and game.party or {}) do
    table.insert(found, who)
    for _, item in ipairs(who.items) do table.insert(found, item) end
  end
  table.insert(found, cast.cell)
  for _, heap in ipairs(cast.cell and cast.cell.treasure or {}) do
    for _, item in ipairs(heap.items) do table.insert(found, item) end
  end
  return found
end

---A mode that ends one light or darkness of some kind.
---@param kind string
---@return table
function light.cancel(kind)
  return {
    target = "place",
    ---@param cast Use
    run = function(_, cast)
      for _, thing in ipairs(things(cast)) do
        local spell = thing:effect(kind)
        if spell then return spell:release() end
      end
    end,
  }
end

return light
