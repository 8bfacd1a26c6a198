-- Helpers for the tests of how monsters are met.
local lairs = {}

---Plays in a hall with one room to its east. Add the party next.
---@param t Test
---@param room table the room's keys
function lairs.build(t, room)
  local level = { map = "+---+---+\n| @   1 |\n+---+---+\n", areas = { ["1"] = room }, wandering = { chance = 0 } }
  if room.tags == "open_sky" then level.terrain = { ["@"] = { tags = "open_sky" } } end -- so that horses come in
  t:adventure { levels = { ["1"] = level } }
end

---Walks the party into that room.
---@param t Test
function lairs.walk_in(t)
  t:enter()
  t:send("move_party", { direction = "east" })
end

---@return Creature[]
function lairs.foes()
  return game:find { side = "monsters" }
end

return lairs
