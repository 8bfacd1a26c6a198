-- Helpers for the tests of spells.
local casting = {}

---Adds a sturdy caster of the 10th level.
---@param t Test
---@param class? string
---@return Creature
function casting.caster(t, class)
  return t:character { class = class or "magic_user", level = 10, hp = 60, alignment = "lawful" }
end

---Fails unless the creature has the condition or effect until that time is almost up, and not after.
---@param t Test
---@param who Creature
---@param what string
---@param turns integer
function casting.lasts(t, who, what, turns)
  game:pass_time(turns * 60 - 1 .. " rounds")
  t:expect(who:is(what), true)
  game:pass_time("1 round")
  t:expect(who:is(what), false)
end

---@param t Test
---@param spells string|string[]
---@return Creature
function casting.mage(t, spells) return t:character { class = "magic_user", level = 10, hp = 60, spells = spells } end

return casting
