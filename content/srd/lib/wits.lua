-- Which creatures think. It imports nothing, so that a rule that needs it is quick to load.
local wits = {}

---@param written any A word, a list of words or a table by word, as a pack may write tags and abilities.
---@param word string
---@return boolean
function wits.lists(written, word)
  if type(written) ~= "table" then return written == word end
  for key, value in pairs(written) do
    if value == word or key == word and value then return true end
  end
  return false
end

---Whether a being has any of some tags or abilities.
---@param being Being
---@param words string[]
---@return boolean
function wits.is(being, words)
  if being.creature then return being.creature:is(words) end
  if not being.monster then return wits.lists(words, "person") end
  local monster = game:get("monster", being.monster)
  for _, word in ipairs(words) do
    if wits.lists(monster.tags, word) or wits.lists(monster.abilities, word) then return true end
  end
  return false
end

local thinkers = { "centaur", "djinni_lesser", "invisible_stalker_monster", "vampire_7", "vampire_8", "vampire_9" }

---Whether a being thinks. Where its stat block does not say, those that take sides do, unless beasts or undead.
---@param being Being
---@return boolean
function wits.intelligent(being)
  if not being.monster then return true end
  local monster = game:get("monster", being.monster)
  if monster.intelligent ~= nil then return monster.intelligent end
  if wits.lists(thinkers, being.monster) then return true end
  if wits.is(being, { "person", "giant", "dragon", "lycanthrope", "spell_user" }) then return true end
  return monster.alignment ~= nil and monster.alignment ~= "neutral" and not wits.is(being, { "animal", "undead" })
end

---Whether a creature in play is intelligent.
---@param who Creature
---@return boolean
function wits.thinks(who) return wits.intelligent { name = who.name, creature = who, monster = who.monster, distance = 0 } end

return wits
