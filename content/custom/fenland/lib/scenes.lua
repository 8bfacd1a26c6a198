-- Scenes that several of this pack's tests set.
local scenes = {}

---A 5th-level magic-user with some spells in mind.
---@param t Test
---@param spells string|string[]
---@return Creature
function scenes.mage(t, spells)
  return t:character { class = "magic_user", level = 5, hp = 40, spells = spells }
end

---A monster with 40 hit points that does nothing.
---@param t Test
---@param distance? integer
---@return Creature
function scenes.dummy(t, distance)
  local dummy = t:monster("zombie", { hp = 40, distance = distance })
  dummy:attach { prevents = { "attacking", "moving" } }
  return dummy
end

return scenes
