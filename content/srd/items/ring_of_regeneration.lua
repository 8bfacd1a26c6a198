---@param who Creature
---@return boolean
local function hurt(who) return who.hp > 0 and who.hp + who.scars < who.max_hp end

---@param who Creature
---@return boolean
local function wears_one(who)
  for _, item in ipairs(who.items) do
    if item:is("ring_of_regeneration") and item.equipped then return true end
  end
  return false
end

-- It runs only while there is a wound, so that long rests cost nothing.
local mend = {
  effect = {
    secret = true, stacking = "ignore",
    on = {
      tick = function(mending)
        local who = mending.subject
        if not hurt(who) or not wears_one(who) or who:heal(1, { source = "regeneration" }) == 0 then mending:release() end
      end,
    },
  },
}

return osr.item {
  name = "Ring of Regeneration", magic = "ring",
  description = "The wearer's wounds close by themselves, except those from fire or acid.",
  scarred_by = { "fire", "acid" },
  on = { equip = mend, spawn = mend, damage_taken = mend, condition_removed = mend, day = mend },
}
