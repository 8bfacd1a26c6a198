local terrain = osr.import("terrain")

---@param chasm Self
---@param who Creature
---@param cell Cell
---@param direction string
---@return boolean
local function crosses(chasm, who, cell, direction)
  if terrain.floats(who, cell) or who:is("chasm") then return true end
  local feet = 10 * terrain.width(cell, direction, "chasm")
  return who:is("leaping") and feet <= 30 or terrain.roped(who, math.max(feet, chasm.params.depth))
end

---@param chasm Self
---@param who Creature
---@return boolean
local function stays_up(chasm, who) return crosses(chasm, who, game.cell, game.facing or "north") end

---Those with nothing to hold them up fall, and the party regroups on the nearest firm ground.
---@param chasm Self
local function drop(chasm)
  if game.mode ~= "exploring" then return end
  local fallen = terrain.ferry(function(who) return stays_up(chasm, who) end)
  if #fallen == 0 then return end
  for _, member in ipairs(fallen) do
    game:tell(member.name .. " falls.")
    terrain.fall(member, chasm.params.depth)
  end
  local rim
  for _, cell in ipairs(game.cell:reach(200)) do
    if not cell:is("chasm") and (not rim or cell.walked and not rim.walked) then rim = cell end
  end
  if rim and #game.party > 0 then game:move(rim) end
end

return osr.ability {
  description = "Terrain: a pit or gap in the floor, which stops those who cannot fly, leap or cling.",
  params = { depth = 30 },
  allow = {
    enter = function(chasm, step)
      if not (crosses(chasm, step.source, step.cell, step.name) or terrain.ferrier()) then step:refuse("There is no floor there.") end
    end,
    attack = function(chasm, attack)
      local stranded = attack.source.side == "monsters" and not stays_up(chasm, attack.source)
      if stranded and attack:is("melee") then attack:refuse("The chasm is in the way.") end
    end,
  },
  value = {
    pursuit = function(chasm, zeal)
      if not stays_up(chasm, chasm.subject) then zeal:multiply(0) end
    end,
  },
  on = { step = drop, turn = drop },
}
