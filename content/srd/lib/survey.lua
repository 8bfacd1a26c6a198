-- Where things lie from the party, and what comes between.
local survey = {}

survey.directions = { "north", "east", "south", "west" }

---The arguments of a power that is turned one way. The default lets an unknown item be tried.
survey.facing = { direction = { choices = survey.directions, default = "north" } }

---The party's cell, if this creature is there and on its side. Only then can it learn of the map.
---@param who Creature?
---@return Cell?
function survey.origin(who)
  if who and who.side == "party" and who.alive and not who.away then return game.cell end
end

---The cells around a creature that `cell:near` gives, or none if it has no origin.
---@param who Creature
---@param feet integer
---@param having? string
---@return Cell[]
function survey.near(who, feet, having)
  local from = survey.origin(who)
  return from and from:near(math.min(feet, 600), having) or {}
end

---Whether a lead lining lies between the party and a cell.
---@param to Cell?
---@return boolean
function survey.behind_lead(to)
  local lined = game:at("lead")
  for _, cell in ipairs(to and game.cell:line(to) or {}) do
    if cell:is("lead") ~= lined then return true end
  end
  return false
end

---Whether solid rock lies between the party and a cell. A mere wall is too thin to count.
---@param to Cell?
---@return boolean
function survey.behind_rock(to)
  for _, cell in ipairs(to and game.cell:line(to) or {}) do
    if cell.solid then return true end
  end
  return false
end

---Whether one can see into a neighbour, which may be round a corner.
---@param from Cell
---@param to Cell
---@return boolean
local function opens_on(from, to)
  local bearing = from:bearing(to)
  if from.x == to.x or from.y == to.y then return from:edge(bearing).passable end
  local first, second = string.sub(bearing, 1, 5), string.sub(bearing, 6)
  return from:edge(first).passable and assert(from:step(first)):edge(second).passable
    or from:edge(second).passable and assert(from:step(second)):edge(first).passable
end

---Whether no wall or shut door lies between two cells.
---@param from Cell
---@param to Cell
---@return boolean
function survey.in_sight(from, to)
  for _, cell in ipairs(from:line(to)) do
    if not opens_on(from, cell) then return false end
    from = cell
  end
  return true
end

---The cells that can be seen from one, nearest first.
---@param from Cell
---@param feet integer
---@return Cell[]
function survey.visible(from, feet)
  local cells = {}
  for _, cell in ipairs(from:reach(feet * 1.5)) do
    if from:distance(cell) <= feet and survey.in_sight(from, cell) then table.insert(cells, cell) end
  end
  return cells
end

---The first cell of the next area that lies straight one way from the party, through any wall.
---@param direction string
---@return Cell?
function survey.next_area(direction)
  local cell = game.cell and game.cell:step(direction)
  while cell and (not cell.area or cell.area == game.area) do cell = cell:step(direction) end
  return cell
end

---The cells of the area that a cell is in, as far as 100' from it. Outside any area it is the only one.
---@param first Cell
---@return Cell[]
function survey.area(first)
  local cells, area = {}, first.area
  for _, cell in ipairs(first:near(area and 100 or 0)) do
    if cell.area == area then table.insert(cells, cell) end
  end
  return cells
end

---The treasure around a creature, each with its cell. What the dungeon has yet to roll is rolled now.
---@param who Creature
---@param feet integer
---@return { cell: Cell, treasure: table }[]
function survey.treasure(who, feet)
  local from, found = survey.origin(who), {}
  if not from then return found end
  for _, cell in ipairs(game.areas) do
    if from:distance(cell) <= feet then cell:stock() end
  end
  for _, cell in ipairs(survey.near(who, feet, "treasure")) do
    for _, treasure in ipairs(cell.treasure) do table.insert(found, { cell = cell, treasure = treasure }) end
  end
  return found
end

return survey
