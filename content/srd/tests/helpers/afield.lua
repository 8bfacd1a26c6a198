-- Helpers for the tests of meetings outdoors.
local afield = {}

---Puts a party out of doors, in the middle of a wide region of one terrain where nothing wanders unbidden.
---@param t Test
---@param options? { terrain?: string, size?: integer, sheet?: table, tags?: string, hexes?: table, checks?: integer }
---@return Creature ...
function afield.start(t, options)
  options = options or {}
  t:adventure {
    region = {
      map = string.rep(string.rep(". ", 31) .. "\n", 31), terrain = { ["."] = options.terrain or "clear" },
      travel = { overland_travel = { checks_per_day = options.checks or 0 } }, tags = options.tags, hexes = options.hexes,
    },
    towns = { home = { hex = "1616" } },
  }
  local party = {}
  for i = 1, options.size or 1 do party[i] = t:character(options.sheet or { hp = 500 }) end
  t:send("go_outside")
  return unpack(party)
end

---Has wanderers come upon the party. By default they are hostile, and nobody is surprised.
---@param t Test
---@param row table
---@param dice? table Rolls to fix, besides or in place of those.
---@return Creature[]
function afield.meet(t, row, dice)
  local fixed = { surprise = { 6, 6 }, reaction = 4 }
  for kind, naturals in pairs(dice or {}) do fixed[kind] = naturals or nil end
  t:dice(fixed)
  game:encounter(row)
  return game:find { side = "monsters" }
end

---Stages one foe who neither moves nor attacks.
---@param t Test
---@param feet integer
---@return Creature
function afield.target(t, feet)
  local ogre = t:monster("ogre", { hp = 500, distance = feet })
  ogre:attach { prevents = { "moving", "attacking" } }
  return ogre
end

return afield
