-- For acids that eat gear.
local corrosion = {}

---Destroys those of some items that are made of some materials.
---@param items Item[]
---@param materials string|string[]
---@param spare_magic? boolean
function corrosion.eat(items, materials, spare_magic)
  for _, item in ipairs(items) do
    if item:is(materials) and not (spare_magic and game:get("item", item.id).magic) then item:destroy() end
  end
end

---What a creature wears and wields.
---@param who Creature
---@return Item[]
function corrosion.exposed(who)
  local items = {}
  for _, item in ipairs(who.items) do
    if item.equipped then table.insert(items, item) end
  end
  return items
end

return corrosion
