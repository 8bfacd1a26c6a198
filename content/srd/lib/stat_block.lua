-- What a monster's entry says, for one that is not in play.
local stat_block = {}

---Its Hit Dice, with no plus.
---@param id string
---@return integer
function stat_block.hd(id)
  local written, count = tostring(game:get("monster", id).hd), 0
  for i = 1, #written do
    local digit = tonumber(string.sub(written, i, i))
    if not digit then break end
    count = 10 * count + digit
  end
  return math.max(count, 1)
end

---Whether it has a tag or an ability.
---@param id string
---@param word string
---@return boolean
function stat_block.is(id, word)
  local block = game:get("monster", id)
  for _, names in ipairs { block.tags or {}, block.abilities or {} } do
    for key, value in pairs(type(names) == "table" and names or { names }) do
      if value == word or key == word and value then return true end
    end
  end
  return false
end

---Whether it can get about at all.
---@param id string
---@return boolean
function stat_block.moves(id)
  local movement = game:get("monster", id).movement or 0
  return movement ~= 0
end

return stat_block
