-- The work of all the armourers in one place.
local armoury = {}

---@param kind string
---@param place string
---@return Holding[]
function armoury.at(kind, place)
  local found = {}
  for _, holding in ipairs(game:holdings(kind)) do
    if holding.place == place then found[#found + 1] = holding end
  end
  return found
end

---@param kind string
---@param place string
---@return integer
local function heads(kind, place)
  local count = 0
  for _, holding in ipairs(armoury.at(kind, place)) do count = count + holding.count end
  return count
end

---How many lone armourers' work is done in a place, beyond what the troops there need. It is below 0 if they need more.
---@param place string
---@return integer
function armoury.spare(place)
  local rules, armourers = game:get("holding", "armourer").params, heads("armourer", place)
  local teams = math.min(math.floor(heads("assistant_armourer", place) / rules.assistants), heads("blacksmith", place))
  local with_two = math.min(math.floor(teams / 2), armourers)
  local with_one = math.min(teams - 2 * with_two, armourers - with_two)
  local work = 4 * with_two + 2 * with_one + (armourers - with_two - with_one)
  return work - math.ceil(heads("troops", place) / rules.troops)
end

return armoury
