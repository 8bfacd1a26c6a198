local curses = {}

---@class Curse
---@field name string
---@field lift fun()

---The cursed items that are stuck to someone.
---@param who Creature
---@return Curse[]
function curses.items(who)
  local found = {}
  for _, item in ipairs(who.items) do
    if item.stuck then table.insert(found, { name = item.name, lift = function() item:unbind() end }) end
  end
  return found
end

---Those items, and then the curses that are effects.
---@param who Creature
---@return Curse[]
function curses.all(who)
  local found = curses.items(who)
  for _, effect in ipairs(who.effects) do
    if effect:is("curse") then table.insert(found, { name = effect.kind, lift = function() effect:release() end }) end
  end
  return found
end

---Lifts one of some curses: the target's choice, if there are several.
---@param cast Use
---@param found Curse[]
function curses.lift_one(cast, found)
  if #found == 1 then return found[1].lift() end
  local names, by_name = {}, {}
  for _, curse in ipairs(found) do
    if not by_name[curse.name] and #names < 100 then table.insert(names, curse.name) end
    by_name[curse.name] = by_name[curse.name] or curse
  end
  if #names > 0 then by_name[cast.target:ask("Which curse shall be lifted?", { choices = names })].lift() end
end

return curses
