-- Helpers for the tests of vampires.
local grounds = osr.import("grounds")
local sheets = osr.import("sheets")

local vampires = {}

---A vampire that neither gazes nor summons.
---@param t Test
---@param distance? integer
---@return Creature
function vampires.meet(t, distance)
  local it = t:monster("vampire_7", { distance = distance })
  it:become("vampire_7", { hp = 40, abilities = { enthralling = false, summon_allies = false } })
  return it
end

---@param t Test
---@param level table
---@param carried? string
function vampires.enter(t, level, carried)
  return grounds.enter(t, level, { class = sheets.hero.class, level = sheets.hero.level, hp = sheets.hero.hp, carried = carried })
end

return vampires
