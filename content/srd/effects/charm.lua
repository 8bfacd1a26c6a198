local day = 8640

---@param who Creature
---@return integer
local function days_between_saves(who)
  if who.int <= 8 or who:is("animal") then return 30 end
  return who.int <= 12 and 7 or 1
end

---@param one Creature
---@param other Creature
---@return boolean
local function share_a_language(one, other)
  local known = {}
  for _, id in ipairs(one.languages) do known[id] = true end
  for _, id in ipairs(other.languages) do
    if known[id] then return true end
  end
  return false
end

return osr.effect {
  description = "The subject changes sides until it passes a later save, and takes orders if it understands them.",
  kind = "charm", condition = "charmed", controls = true, stacking = "ignore", every = "1 day", abilities = "self_preservation",
  on = {
    start = function(charm)
      if charm.source and share_a_language(charm.subject, charm.source) then
        charm.subject:attach { kind = "obedient", tags = "under_orders", secret = true, dispellable = false }
      end
    end,
    finish = function(charm) charm.subject:cure("obedient") end,
    tick = function(charm)
      local due = math.floor(charm.age / day) % days_between_saves(charm.subject) == 0
      if due and charm.subject:save("spells") then charm:release() end
    end,
  },
}
