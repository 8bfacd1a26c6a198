-- Helpers for the tests of groups that bring others.
local lairs = osr.import("lairs")

local meetings = {}

---Sets a sturdy fighter at the entrance of a hall that has no wanderers of its own.
---@param t Test
---@param terrain? string|string[] the tags of the room to the east, which the party then enters
---@return Creature
function meetings.roam(t, terrain)
  lairs.build(t, { tags = terrain })
  local hero = t:character { level = 9, hp = 900, alignment = "lawful", equipped = "sword" }
  lairs.walk_in(t)
  return hero
end

---Has some wanderers come upon the party. With the reaction fixed, they do not fight.
---@param t Test
---@param monster string
---@param count integer
function meetings.wander(t, monster, count)
  t:dice { reaction = 12, surprise = 6 }
  game:encounter { monster = monster, count = count, retinue = true }
end

---Walks a sturdy fighter into a friendly lair.
---@param t Test
---@param monster string
---@param count integer
---@param terrain? string|string[]
---@return Creature
function meetings.lair(t, monster, count, terrain)
  local encounter = { monster = monster, count = count, hoard = true, retinue = true, stance = "friendly", aware = true }
  lairs.build(t, { tags = terrain, encounter = encounter })
  local hero = t:character { level = 9, hp = 900, alignment = "lawful", equipped = "sword" }
  lairs.walk_in(t)
  return hero
end

---The strangers who are any of these.
---@param what string|string[]
---@return Creature[]
function meetings.all(what) return game:find { side = "monsters", only = what } end

return meetings
