-- Finding a thing by a word for it.
local beings, survey = osr.import("beings"), osr.import("survey")
local locate = {}

local stairs = { stairs_up = "stairs up", stairs_down = "stairs down" }

---@param text string?
---@param sought string
---@return boolean
local function names(text, sought) return text ~= nil and string.find(string.lower(text), sought, 1, true) ~= nil end

---@param treasure table One of a cell's.
---@param sought string
---@return boolean
local function holds(treasure, sought)
  local coins = treasure.coins
  local kinds = {
    treasure = treasure.gp + #treasure.ids, gems = treasure.gems, jewellery = treasure.jewellery,
    platinum = coins.pp, gold = coins.gp, electrum = coins.ep, silver = coins.sp, copper = coins.cp,
  }
  if (kinds[sought] or kinds[sought .. "s"] or 0) > 0 or names(treasure.description, sought) then return true end
  for i, id in ipairs(treasure.ids) do
    local item = treasure.items[i]
    if id == sought or names(item and item.name or game:get("item", id).name, sought) then return true end
  end
  return false
end

---The nearest cell with stairs, a feature, treasure or an item that a word names. A stranger may have the item.
---@param who Creature
---@param feet integer
---@param what string
---@param shielded? string What a stranger is, if its items cannot be found.
---@return Cell?
function locate.cell(who, feet, what, shielded)
  local sought, nearest = string.lower(what), nil
  local function consider(cell)
    if not nearest or game.cell:distance(cell) < game.cell:distance(nearest) then nearest = cell end
  end
  if sought == "" then return nil end
  for _, hoard in ipairs(survey.treasure(who, feet)) do
    if holds(hoard.treasure, sought) then consider(hoard.cell) end
  end
  for _, being in ipairs(survey.origin(who) and beings.near(who, feet) or {}) do
    local holder = being.creature
    for _, item in ipairs(holder and not (shielded and holder:is(shielded)) and holder.items or {}) do
      if item.id == sought or names(item.name, sought) then consider(being.cell or game.cell) end
    end
  end
  for _, cell in ipairs(survey.near(who, feet, "features")) do
    for _, feature in ipairs(cell.features) do
      if not feature.trick and (names(feature.id, sought) or names(feature.description, sought)) then consider(cell) end
    end
  end
  for _, cell in ipairs(survey.near(who, feet, "stairs")) do
    if names(stairs[cell.stairs] or cell.stairs, sought) then consider(cell) end
  end
  return nearest
end

locate.args = {
  what = { description = "A word for it, or an item's name.", samples = { "stairs", "treasure", "…" } },
}

return locate
