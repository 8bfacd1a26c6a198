local terrain = osr.import("terrain")

---@param who Creature
---@return boolean
local function wades(who) return not (terrain.flies(who) or terrain.swims(who) or who:is("water_walking")) end

---@param water Self
---@param figure Value
local function hamper(water, figure)
  if game:rule("fighting_in_water") and wades(water.subject) then figure:modify(-water.params.penalty, { stack = "water" }) end
end

return osr.ability {
  description = "Terrain: water up to 5' deep, which is waded at half speed.",
  params = { penalty = 1 },
  value = {
    movement = function(water, rate)
      if wades(water.subject) then rate:multiply(0.5) end
    end,
    attack = hamper,
    damage = hamper,
  },
}
