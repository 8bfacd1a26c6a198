---@param who Creature
---@param wand Item
---@return Item[]
local function devices(who, wand)
  local found = {}
  for _, item in ipairs(who.items) do
    if item:is("magic") and item:is { "wand", "staff" } and item ~= wand then table.insert(found, item) end
  end
  return found
end

return osr.item {
  name = "Wand of Negation", magic = "wand", weight = 10, usable_by = "arcane", charges = "2d10",
  description = "Stops another wand or staff from working for one round.",
  use = {
    option = true, range = 120,
    run = function(wand, use)
      local found, names, by_name = devices(use.target, wand.item), {}, {}
      for i, item in ipairs(found) do
        names[i] = i .. ": " .. item.name
        by_name[names[i]] = item
      end
      local chosen = #found > 1 and #found <= 100 and by_name[use.source:ask("Negate which?", { choices = names })] or found[1]
      if chosen then chosen:attach("negated") end
    end,
  },
}
