---The id of the mundane item that a magic one is made from.
---@param item Item
---@return string?
local function plain_kind(item)
  for _, id in ipairs(game:ids("item")) do
    if item:is(id) and game:get("item", id).cost and not game:get("item", id).magic then return id end
  end
end

---@param item Item
local function rust(item)
  if not game:get("item", item.id).magic then
    game:tell(item.name .. " crumbles to rust.")
    return item:destroy(1)
  end
  local pluses = item.bonus
  for _, effect in ipairs(item.effects) do
    if effect:is("tarnished") then pluses = pluses - 1 end
  end
  if pluses > 0 and game:roll("1d100") <= 10 * pluses then return end
  game:tell(item.name .. " is pitted with rust.")
  if pluses > 1 then return item:attach("tarnished") end
  for _, effect in ipairs(item.effects) do effect:release() end
  local plain = plain_kind(item)
  if plain then item:become(plain) else item:destroy() end
end

return osr.ability {
  description = "Metal that hits it, or that it hits, crumbles. A magic item loses a plus instead, unless 10% for each plus spares it.",
  on = {
    hit = function(_, hit)
      local victim = hit.target
      for _, item in ipairs { victim.armour or false, victim.shield or false, unpack(victim.wielded) } do
        if item and item:is("metal") then return rust(item) end
      end
    end,
    hit_taken = function(_, hit)
      if hit.item and hit.item.holder and hit.item:is("metal") then rust(hit.item) end
    end,
  },
}
