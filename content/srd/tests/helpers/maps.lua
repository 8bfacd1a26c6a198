-- Levels and adventures that many tests play in.
local grounds = osr.import("grounds")

local maps = {}

maps.corridor = grounds.crossing({ tags = "earth" })

maps.long_corridor = grounds.crossing({ tags = "earth" }, 6)

maps.open_road = grounds.crossing({ tags = "open_sky" }, 6)

maps.bare_hall = { map = "+---+---+---+---+---+\n| @   .   .   .   1 |\n+---+---+---+---+---+\n" }

maps.cellar = {
  map = [[
+---+---+---+
| @ L 1 | 2 |
+-D-+---+---+
| 3 |   | 4 |
+-S-+---+---+
| 5 |
+---+
]],
  doors = { L = { locked = true } },
  areas = { ["1"] = { name = "Larder" } },
}

---A room of two cells around the entrance, with 100 gp in a cache.
---@param abilities? string
---@return table
function maps.treasury(abilities)
  return { map = "+---+---+---+\n| @   1   1 |\n+---+---+---+\n", areas = { ["1"] = { abilities = abilities, treasure = { gp = 100 } } } }
end

maps.thicket = { levels = { ["1"] = {
  map = "+---+---+\n| @ | 1 |\n+   +---+\n| . |\n+---+",
  terrain = { ["@"] = { tags = "vegetation" }, ["1"] = "overgrowth" },
  wandering = { chance = 0 },
} } }

maps.halls = {
  levels = { ["1"] = {
    map = "+---+---+---+\n| @   1 | 2 |\n+   +---+---+\n| 3 |\n+---+",
    areas = { ["1"] = "A hall.", ["2"] = "A vault.", ["3"] = "A closet." },
    wandering = { chance = 0 },
  } },
}

---@param feet integer
---@return Cell
function maps.east(feet)
  local cell = game.cell
  for _ = 1, feet / 10 do cell = assert(cell:step("east")) end
  return cell
end

return maps
