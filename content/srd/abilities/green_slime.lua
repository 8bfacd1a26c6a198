---The effect by which it is stuck to someone.
---@param slime Creature
---@return Self?
local function grip_of(slime)
  for _, who in ipairs(game:find { only = "slimed" }) do
    if who:effect("slimed").source == slime then return who:effect("slimed") end
  end
end

return osr.ability {
  description = "A hit sticks it to the victim, whom it turns into more slime. Only fire gets it off, and that burns both alike.",
  before = {
    act = function(slime, act)
      if grip_of(slime.subject) then act:choose { action = "hold" } end
    end,
    damage_taken = function(slime, hit)
      local grip = grip_of(slime.subject)
      if not grip or grip.state.sharing then return end
      if not hit:is("fire") then return hit:set(0) end
      local half = math.floor(hit.amount / 2)
      hit:set(hit.amount - half)
      grip.state.sharing = true
      if half > 0 then grip.subject:damage(half, { type = "fire" }) end
      grip.state.sharing = false
    end,
  },
  on = {
    hit = { message = "{source} sticks to {target}!", effect = "slimed" },
    death = function(slime)
      local grip = grip_of(slime.subject)
      if grip then grip:release() end
    end,
  },
}
