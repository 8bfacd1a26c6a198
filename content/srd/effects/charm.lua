local day = 8640

---@param int integer
---@return integer
local function days_between_saves(int)
  if int <= 8 then return 30 end
  return int <= 12 and 7 or 1
end

return osr.effect {
  description = "The subject changes sides until it passes a later save.",
  kind = "charm", condition = "charmed", controls = true, stacking = "ignore", every = "1 day",
  on = {
    tick = function(charm)
      local due = math.floor(charm.age / day) % days_between_saves(charm.subject.int) == 0
      if due and charm.subject:save("spells") then charm:release() end
    end,
  },
}
