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
        if not member:check(member:is("thief") and "climb" or "dex") then
          game:tell(member.name .. " slips.")
          terrain.fall(member, cliff.params.height / 2)
        end
      end
    end,
  },
}
