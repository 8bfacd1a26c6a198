local day = 8640

---@param int integer
---@return integer
local function days_between_saves(int)
  if int <= 8 then return 30 end
  return int <= 12 and 7 or 1
end

-- The effect of a charm spell: the subject changes sides until it passes a later save.
return {
  kind = "charm", condition = "charmed", stacking = "ignore", every = "1 day",
  state = { side = "" },
  on = {
    ---@param charm Self
    start = function(charm)
      charm.state.side = charm.subject.side
      charm.subject:join("friends")
    end,
    ---@param charm Self
    tick = function(charm)
      local due = math.floor(charm.age / day) % days_between_saves(charm.subject.int) == 0
      if due and charm.subject:save("spells") then charm:release() end
    end,
    ---@param charm Self
    finish = function(charm) charm.subject:join(charm.state.side) end,
  },
}
