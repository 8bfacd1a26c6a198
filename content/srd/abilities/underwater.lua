local terrain = osr.import("terrain")

---@param water Self
---@param figure Value
local function hamper(water, figure)
  if not terrain.swims(water.subject) then figure:modify(-water.params.penalty, { stack = "water" }) end
end

return osr.ability {
  description = "Terrain: water up to the roof. No missile works, and all but natural swimmers are at -2 to hit and to damage.",
  abilities = "very_deep_water",
  params = { penalty = 2 },
  allow = {
    attack = function(_, attack)
      if attack:is("missile") then attack:refuse("Missiles do not work under water.") end
    end,
  },
  value = { attack = hamper, damage = hamper },
}
