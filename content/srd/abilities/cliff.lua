local terrain = osr.import("terrain")

---@param cliff Self
---@param who Creature
---@return boolean
local function scales(cliff, who)
  local height = cliff.params.height
  return terrain.flies(who) or who:is { "cliff", "chasm", "slope" } or who:is("leaping") and height <= 10 or terrain.roped(who, height)
end

---@return boolean
local function has_rope()
  for _, member in ipairs(game.party) do
    if member:has("rope") then return true end
  end
  return false
end

---A thief rolls for each 100', and anyone else once. A slip comes halfway up the stretch that was rolled for.
---@param who Creature
---@param height integer
local function climb(who, height)
  local skill, stretch = "dex", math.max(height, 1)
  if who:is("thief") then skill, stretch = "climb", 100 end
  for climbed = 0, height - 1, stretch do
    if not who:check(skill) then
      game:tell(who.name .. " slips.")
      return terrain.fall(who, climbed + math.min(stretch, height - climbed) / 2)
    end
  end
end

return osr.ability {
  description = "Terrain: a sheer face or a shaft. Thieves climb it by their skill, and others by DEX if the party has a rope. A slip is a fall from halfway.",
  params = { height = 30 },
  allow = {
    enter = function(cliff, step)
      local who = step.source
      if not (scales(cliff, who) or who:is("thief") or has_rope() or terrain.ferrier()) then step:refuse("It is too sheer to climb without a rope.") end
    end,
  },
  value = {
    pursuit = function(cliff, zeal)
      if not scales(cliff, cliff.subject) then zeal:multiply(0) end
    end,
  },
  on = {
    step = function(cliff)
      local floater = terrain.member("levitating")
      local rising = floater and floater:effect("levitating")
      if rising then game:pass_time(math.ceil(cliff.params.height / rising.state.rise) .. " rounds") end
      for _, member in ipairs(terrain.ferry(function(who) return scales(cliff, who) end)) do
        climb(member, cliff.params.height)
      end
    end,
  },
}
