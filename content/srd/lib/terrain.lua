-- What the terrain abilities share: who flies, who swims, and how a flyer ferries the rest.
local terrain = {}

terrain.directions = { "north", "east", "south", "west" }
terrain.opposite = { north = "south", east = "west", south = "north", west = "east" }

---@param who Creature
---@return boolean
function terrain.flies(who) return who:is("aloft") or who:speed("flying") > 0 and not who:is("winded") end

---@param who Creature
---@return boolean
function terrain.swims(who) return who:is("water") or who:speed("swimming") > 0 or who:speed("in_water") > 0 end

---Whether a creature can cross a cell in the air. One who levitates needs a ceiling or a wall to push on.
---@param who Creature
---@param cell Cell
---@return boolean
function terrain.floats(who, cell)
  if not who:is("levitating") or not cell:is("open_sky") or who:is { "ferried", "flying" } then return terrain.flies(who) end
  for _, direction in ipairs(terrain.directions) do
    if cell:edge(direction).kind ~= "open" then return true end
  end
  return false
end

---How many cells of one terrain lie in a straight run through a cell, up to ten each way.
---@param cell Cell
---@param direction string
---@param what string
---@return integer
function terrain.width(cell, direction, what)
  local width = 1
  for _, way in ipairs { direction, terrain.opposite[direction] } do
    local further = cell:step(way)
    for _ = 1, 10 do
      if not (further and further:is(what)) then break end
      width, further = width + 1, further:step(way)
    end
  end
  return width
end

---The first member who can act and is any of these.
---@param what Words
---@return Creature?
function terrain.member(what)
  for _, member in ipairs(game.party) do
    if member.able and member:is(what) then return member end
  end
end

---The member who could carry the others across.
---@return Creature?
function terrain.ferrier() return terrain.member("flying") end

---Has a flyer spend a turn carrying those who cannot cross alone. It returns those who are left to themselves.
---@param manages fun(who: Creature): boolean
---@return Creature[]
function terrain.ferry(manages)
  local needy, ferrier = {}, terrain.ferrier()
  for _, member in ipairs(game.party) do
    if not manages(member) then table.insert(needy, member) end
  end
  if #needy == 0 or not ferrier then return needy end
  for _, member in ipairs(needy) do member:attach("ferried") end
  game:tell(ferrier.name .. " ferries the others across.")
  if game.mode == "exploring" then game:pass_time("1 turn") end
  return {}
end

---Whether a rope of climbing is out, and serves a creature for that many feet.
---@param who Creature
---@param feet integer
---@return boolean
function terrain.roped(who, feet)
  return who.side == "party" and feet <= 50 and who.load <= 10000 and terrain.member("roped") ~= nil
end

---@param who Creature
---@param feet number
function terrain.fall(who, feet)
  if feet >= 10 then who:damage(math.floor(feet / 10) .. "d6") end
end

---Up to so many cells that suit and are joined to a first one by open sides, nearest first.
---@param first Cell?
---@param most integer
---@param suits fun(cell: Cell): boolean
---@return Cell[]
function terrain.patch(first, most, suits)
  if not (first and suits(first)) then return {} end
  local cells, seen, i = { first }, { [first.id] = true }, 1
  while cells[i] do
    for _, direction in ipairs(terrain.directions) do
      local cell = cells[i]:step(direction)
      if cell and #cells < most and not seen[cell.id] and cells[i]:edge(direction).kind == "open" then
        seen[cell.id] = true
        if suits(cell) then table.insert(cells, cell) end
      end
    end
    i = i + 1
  end
  return cells
end

---Whether a cell has a wall on every side.
---@param cell Cell
---@return boolean
function terrain.enclosed(cell)
  for _, direction in ipairs(terrain.directions) do
    if cell:edge(direction).kind ~= "wall" then return false end
  end
  return true
end

---The direction from the party in which a cell mostly lies.
---@param cell Cell
---@return string
function terrain.toward(cell)
  local east, south = cell.x - game.cell.x, cell.y - game.cell.y
  if east == 0 and south == 0 then return game.facing or "north" end
  if math.abs(east) >= math.abs(south) then return east > 0 and "east" or "west" end
  return south > 0 and "south" or "north"
end

---An `allow` for a spell that has to be aimed at some terrain.
---@param what Words
---@param reason string
---@return fun(self: Self, cast: Request)
function terrain.needs(what, reason)
  return function(_, cast)
    if not (cast.cell and cast.cell:is(what)) then cast:refuse(reason) end
  end
end

---For `on.finish`: ends the effects that this one keeps in `state.parts`.
---@param effect Self
function terrain.release_parts(effect)
  for _, part in ipairs(effect.state.parts) do
    if part then part:release() end
  end
end

return terrain
