-- Reading. The params of an area or an item may give an `inscription` in any tongue or cipher, and magical `runes`.
local survey = osr.import("survey")
local writing = {}

---What is written on the walls here, and on some people's things.
---@param who Creature
---@param holders Creature[]
---@param key "inscription"|"runes"
---@param read_item fun(item: Item): string? What else an item may say.
---@return Finding[]
local function read(who, holders, key, read_item)
  local found, cell = {}, survey.origin(who)
  if cell and not game.lit then return found end
  if cell and cell.params[key] then table.insert(found, { kind = key, text = "Written here: " .. cell.params[key] }) end
  for _, holder in ipairs(holders) do
    for _, item in ipairs(holder.items) do
      local text = read_item(item) or item:is("written") and (game:get("item", item.id).params or {})[key]
      if text then table.insert(found, { kind = key, item = item, creature = holder, text = item.name .. ": " .. text }) end
    end
  end
  return found
end

---Inscriptions alone, here or on the reader's own things. It changes nothing, so an `allow` can call it.
---@param who Creature
---@return Finding[]
function writing.inscriptions(who)
  return read(who, { who }, "inscription", function() return nil end)
end

---Inscriptions and treasure maps.
---@param who Creature
---@return Finding[]
function writing.plain(who)
  return read(who, game.party, "inscription", function(item)
    if not item:is("treasure_map") then return nil end
    item:identify()
    return game:get("item", item.id).description
  end)
end

---Runes and arcane scrolls.
---@param who Creature
---@return Finding[]
function writing.magical(who)
  return read(who, game.party, "runes", function(item)
    if not (item:is("scroll") and item.spell_kind == "arcane") then return nil end
    local names = {}
    for i, id in ipairs(item.spells) do names[i] = game:get("spell", id).name end
    item:identify()
    return table.concat(names, ", ") .. "."
  end)
end

return writing
