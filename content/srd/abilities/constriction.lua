---The grips that a monster has on the living, each an effect with a list of limbs.
---@param beast Creature
---@return Self[]
local function grips(beast)
  local found = {}
  for _, foe in ipairs(beast:find { only = "constricted" }) do
    for _, effect in ipairs(foe.effects) do
      if effect:is("constricted") and effect.source == beast then table.insert(found, effect) end
    end
  end
  return found
end

---@param coils Self
---@param name string
---@return table?
local function limb_called(coils, name)
  for _, limb in ipairs(coils.params.limbs) do
    if limb.name == name then return limb end
  end
end

---How many limbs of one name are holding someone, or have been cut off.
---@param beast Creature
---@param name string
local function out_of_use(beast, name)
  local count = beast.state.severed[name] or 0
  for _, grip in ipairs(grips(beast)) do
    for _, holding in ipairs(grip.state.limbs) do
      if holding == name then count = count + 1 end
    end
  end
  return count
end

---Cuts one limb of a grip that a blow is hard enough for, and says whether it did.
---@param coils Self
---@param grip Self
---@param blow integer
local function sever(coils, grip, blow)
  local beast = coils.subject
  for i, name in ipairs(grip.state.limbs) do
    if blow >= limb_called(coils, name).sever then
      table.remove(grip.state.limbs, i)
      beast.state.severed[name] = (beast.state.severed[name] or 0) + 1
      game:tell("A " .. name .. " that held " .. grip.subject.name .. " is severed.")
      if #grip.state.limbs == 0 then grip:release() end
      return true
    end
  end
  return false
end

---@param coils Self
local function let_go(coils)
  for _, grip in ipairs(grips(coils.subject)) do grip:release() end
end

return osr.ability {
  description = "Each limb that hits holds on, and does its damage every round, until the monster dies or one hard blow cuts it off.",
  params = { limbs = { { name = "tentacle", count = 8, sever = 6 } }, damage = "1d3", penalty = 0, cut_by = "anything" },
  state = { severed = {}, used = {} },
  before = {
    attack = function(coils, attack)
      local limb, used = limb_called(coils, attack.name), coils.subject.state.used
      if not limb then return end
      used[limb.name] = (used[limb.name] or 0) + 1
      if used[limb.name] > limb.count then attack:cancel() end
    end,
    move = let_go,
  },
  on = {
    block_start = function(coils)
      local beast = coils.subject
      if not beast.able then return end
      for _, grip in ipairs(grips(beast)) do
        if grip.subject.side == beast.side then grip:release() end
      end
      for _, limb in ipairs(coils.params.limbs) do beast.state.used[limb.name] = out_of_use(beast, limb.name) end
      for _, grip in ipairs(grips(beast)) do
        for _ = 1, #grip.state.limbs do
          if grip.subject.alive then grip.subject:damage(coils.params.damage) end
        end
      end
    end,
    hit = function(coils, hit)
      local beast, limb = coils.subject, limb_called(coils, hit.name)
      if not limb or not hit.target.alive or out_of_use(beast, limb.name) >= limb.count then return end
      for _, grip in ipairs(grips(beast)) do
        if grip.subject == hit.target then return table.insert(grip.state.limbs, limb.name) end
      end
      hit.target:attach { extends = "constricted", state = { limbs = { limb.name }, penalty = coils.params.penalty } }
    end,
    hit_taken = function(coils, hit)
      if not hit:is(coils.params.cut_by) then return end
      local held = grips(coils.subject)
      for _, grip in ipairs(held) do
        if grip.subject == hit.source and sever(coils, grip, hit.amount) then return end
      end
      for _, grip in ipairs(held) do
        if sever(coils, grip, hit.amount) then return end
      end
    end,
    death = let_go,
  },
}
