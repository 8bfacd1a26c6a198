-- Strangers, whether the party has met them or they still wait on the map.
local findings, survey, wits = osr.import("findings"), osr.import("survey"), osr.import("wits")
local beings = {}

---@class Being One creature, or a keyed group that is not yet in play.
---@field name string
---@field distance integer
---@field creature? Creature
---@field monster? string
---@field cell? Cell Nil for one whom the party has met.
---@field count? integer Nil for a group whose number is not yet rolled.
---@field stance? string Nil until a reaction is rolled.

---Those on a cell or keyed to its area, whom the party has not met.
---@param cell Cell
---@param keyed boolean Whether to count the area's.
---@return Being[]
function beings.on(cell, keyed)
  local found, distance = {}, game.cell:distance(cell)
  for _, group in ipairs(keyed and cell.monsters or {}) do
    local count = tonumber(group.count)
    table.insert(found, { name = group.name, monster = group.monster, count = count, stance = group.stance, cell = cell, distance = distance })
  end
  for _, who in ipairs(cell.waiting) do
    if who.alive and who.side ~= "party" then
      table.insert(found, { name = who.name, creature = who, monster = who.monster, count = 1, cell = cell, distance = distance })
    end
  end
  return found
end

---Those on any of some cells, with each area's once.
---@param cells Cell[]
---@return Being[]
function beings.among(cells)
  local found, counted = {}, {}
  for _, cell in ipairs(cells) do
    for _, being in ipairs(beings.on(cell, not counted[cell.area or ""])) do table.insert(found, being) end
    counted[cell.area or ""] = true
  end
  return found
end

---The strangers within some feet of a creature, through anything: those met, then the others, nearest first.
---@param who Creature
---@param feet integer
---@return Being[]
function beings.near(who, feet)
  local found, stance = {}, game.mode == "battle" and "attacks" or game.stance
  for _, other in ipairs(who:find { side = "foes", within = feet * game.scale, lowest = "distance" }) do
    table.insert(found, { name = other.name, creature = other, monster = other.monster, count = 1, stance = stance, distance = who:distance(other) })
  end
  for _, being in ipairs(beings.among(survey.near(who, feet, "monsters"))) do table.insert(found, being) end
  return found
end

beings.lists, beings.is, beings.intelligent = wits.lists, wits.is, wits.intelligent

---@param being Being
---@return boolean
function beings.hostile(being) return being.stance == "attacks" or being.stance == "hostile" end

---Whether a being lies one way, or at the next point of the compass. Those met lie every way.
---@param being Being
---@param direction? string
---@return boolean
function beings.toward(being, direction)
  return not (being.cell and direction) or string.find(game.cell:bearing(being.cell), direction, 1, true) ~= nil
end

---A finding about a being, whose text is "Orc (3), 20' to the east: " and then these words.
---@param being Being
---@param kind string
---@param words string
---@return Finding
function beings.finding(being, kind, words)
  local name = being.name .. (being.count == 1 and "" or " (" .. (being.count or "some") .. ")")
  if being.cell then return findings.at(being.cell, { kind = kind, count = being.count, text = name .. ", {where}: " .. words }) end
  local text = string.format("%s, %d' away: %s", name, being.distance, words)
  return { kind = kind, creature = being.creature, count = 1, distance = being.distance, text = text }
end

---A finding for each being, with those of one kind in one place counted together.
---@param some Being[]
---@param kind string
---@param words string
---@return Finding[]
function beings.findings(some, kind, words)
  local groups, by_key, found = {}, {}, {}
  for _, being in ipairs(some) do
    local key = being.cell and being.creature and being.name .. being.cell.id
    if key and by_key[key] then
      by_key[key].count = by_key[key].count + 1
    else
      table.insert(groups, being)
      if key then by_key[key] = being end
    end
  end
  for i, being in ipairs(groups) do found[i] = beings.finding(being, kind, words) end
  return found
end

return beings
