-- Talking with those whom ordinary speech does not reach.
local beings, survey = osr.import("beings"), osr.import("survey")
local converse = {}

---Has a member speak to a stranger, which rolls the reaction again. Goodwill ends a fight with that kind alone.
---@param who Creature
---@param other Creature
function converse.with(who, other)
  if who:parley() ~= "friendly" or game.mode ~= "battle" then return end
  for _, foe in ipairs(who:find { side = "foes" }) do
    if foe.monster ~= other.monster then return game:set_stance("attacks") end
  end
  game:end_encounter()
end

---Who lairs within some feet of the party, as a local would know.
---@param who Creature
---@param feet integer
---@return Finding[]
function converse.neighbours(who, feet)
  return beings.findings(beings.among(survey.near(who, feet, "monsters")), "lair", "it lairs there.")
end

return converse
