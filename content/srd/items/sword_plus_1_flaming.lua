---What the flames add to the sword's +1.
---@param foe Creature
---@return integer
local function scorch(foe)
  if foe:is { "undead", "plant" } then return 2 end
  return foe:is { "troll", "birdlike", "pegasus", "cockatrice" } and 1 or 0
end

---Whether a foe ignores all fire, and so would ignore the whole of a fiery blow.
---@param foe Creature
---@return boolean
local function fireproof(foe)
  local immune = foe.monster and game:get("monster", foe.monster).immune or {}
  for _, kind in ipairs(type(immune) == "table" and immune or { immune }) do
    if kind == "fire" then return true end
  end
  return false
end

return osr.item {
  extends = "sword", name = "Sword +1, Flaming", magic = "sword", bonus = 1,
  description = "It blazes at a word, and then bites deeper into trolls, birds, plants and the undead.",
  toggles = {
    kind = "light", tags = "flame", light = 30,
    before = {
      attack = function(_, attack)
        if not attack:is("sword_plus_1_flaming") or fireproof(attack.target) then return end
        attack:tag("fire")
        attack:modify(scorch(attack.target))
        attack.damage:modify(scorch(attack.target))
      end,
    },
  },
}
