---@param who Creature
local function has_lit_torch(who)
  for _, item in ipairs(who.wielded) do
    if item:is("fire") then return who:effect("flame") ~= nil end
  end
  return false
end

---@param bites Self
---@return Creature?
local function swarm_around(bites)
  for _, swarm in ipairs(bites.subject:find { side = "foes", only = "insect_swarm", within = 5 }) do
    if swarm.able and game.mode == "battle" then return swarm end
  end
end

return osr.effect {
  description = "Insects do 2 damage a round, or 4 to the unarmoured. It is half to one who wards them off, and for 3 rounds after leaving the swarm. Water drowns them.",
  kind = "swarmed", stacking = "ignore", every = "1 round", ends_on = "death",
  state = { warding = false, outside = 0 },
  actions = {
    ward_off = {
      name = "Ward off the swarm", phase = "melee",
      run = function(bites)
        local swarm = swarm_around(bites)
        bites.state.warding = true
        if swarm and has_lit_torch(bites.subject) then swarm:damage("1d4", { type = "fire" }) end
      end,
    },
  },
  on = {
    attack = function(bites, attack)
      if attack:is("melee") then bites.state.warding = true end
    end,
    tick = function(bites)
      local who, state = bites.subject, bites.state
      if bites.source and not bites.source.able then return bites:release() end
      state.outside = swarm_around(bites) and 0 or state.outside + 1
      local full = (who.armour or who.monster and who.ac < 9) and 2 or 4
      local damage = (state.warding or state.outside > 0) and full / 2 or full
      state.warding = false
      if state.outside >= 3 or game:at("water") then bites:release() end
      who:damage(damage)
    end,
    battle_end = function(bites, ending)
      if ending.name == "victory" then bites:release() end
    end,
  },
}
