local terrain = osr.import("terrain")

---@param who Creature
---@return boolean
local function at_ease(who) return terrain.floats(who, game.cell) or terrain.swims(who) or who:is("water_walking") end

---The percentage chance that a creature drowns in a turn.
---@param water Self
---@param who Creature
---@return integer
local function risk(water, who)
  if who:is { "breathes_water", "petrified", "water_walking" } or terrain.swims(who) then return 0 end
  if not who.able or who.armour and who.armour:is("heavy") then return water.params.heavy end
  return who.armour and water.params.light or 0
end

---@param water Self
local function swim(water)
  local turn = math.floor(game.round / 60)
  for _, member in ipairs(terrain.ferry(function(who) return at_ease(who) or risk(water, who) == 0 end)) do
    if member.state.tested ~= turn then
      member.state.tested = turn
      if game:roll("1d100") <= risk(water, member) then
        game:tell(member.name .. " drowns.")
        member:kill()
      end
    end
  end
end

return osr.ability {
  description = "Terrain: water up to 10' deep. Swimmers fight at -2, and in armour may drown each turn.",
  abilities = "water",
  params = { light = 10, heavy = 99, penalty = 2 },
  state = { tested = -1 },
  allow = {
    enter = function(water, step)
      local who = step.source
      if risk(water, who) > 50 and not (terrain.floats(who, step.cell) or terrain.ferrier() or game:at("deep_water")) then
        step:refuse(who.name .. " would sink.")
      end
    end,
  },
  value = {
    attack = function(water, bonus)
      if not at_ease(water.subject) then bonus:modify(-water.params.penalty, { stack = "water" }) end
    end,
    damage = function(water, bonus)
      if game:rule("fighting_in_water") and not at_ease(water.subject) then bonus:modify(-water.params.penalty, { stack = "water" }) end
    end,
    pursuit = function(water, zeal)
      if not at_ease(water.subject) then zeal:multiply(0) end
    end,
  },
  on = { step = swim, turn = swim },
}
