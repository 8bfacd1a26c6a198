-- Helpers for the tests of terrain, doors and zones.
local grounds = {}

---Plays on one level with no wandering monsters, and returns a 10th-level caster at its entrance.
---@param t Test
---@param level table
---@param sheet? table Keys of the caster's sheet to replace.
---@param ... table The sheets of other members.
---@return Creature ...
function grounds.enter(t, level, sheet, ...)
  local quiet, caster = { wandering = { chance = 0 } }, { class = "magic_user", level = 10, hp = 60 }
  for key, value in pairs(level) do quiet[key] = value end
  for key, value in pairs(sheet or {}) do caster[key] = value end
  t:adventure { levels = { ["1"] = quiet } }
  local party = { t:character(caster) }
  for _, other in ipairs { ... } do table.insert(party, t:character(other)) end
  t:enter()
  return unpack(party)
end

---A corridor that runs east from the entrance, over some cells of one terrain, to area 1.
---@param terrain any
---@param cells? integer By default 1.
---@return table
function grounds.crossing(terrain, cells)
  local wall = "+" .. string.rep("---+", (cells or 1) + 2) .. "\n"
  return { map = wall .. "| @  " .. string.rep(" ~  ", cells or 1) .. " 1 |\n" .. wall, terrain = { ["~"] = terrain } }
end

---Steps one way, by default east.
---@param t Test
---@param direction? string
---@return Result
function grounds.step(t, direction) return t:send("move_party", { direction = direction or "east" }) end

return grounds
