---What the flames add to the sword's +1.
---@param foe Creature
---@return integer
local function scorch(foe)
  if foe:is { "undead", "plant" } then return 2 end
  return foe:is { "troll", "birdlike", "pegasus", "cockatrice" } and 1 or 0
end

return osr.item {
  extends = "sword", name = "Sword +1, Flaming", magic = "sword", bonus = 1,
  description = "It blazes at a word, and then bites deeper into trolls, birds, plants and the undead.",
  toggles = {
    kind = "light", tags = "flame", light = 30,
    before = {
      attack = function(_, attack)
        if not attack:is("sword_plus_1_flaming") then return end
        attack:tag("fire")
        attack:modify(scorch(attack.target))
        attack.damage:modify(scorch(attack.target))
      end,
    },
  },
}
