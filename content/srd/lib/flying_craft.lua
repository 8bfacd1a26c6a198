---@param use Use
---@return Creature[]
local function passengers(use)
  local aboard, seen = {}, { [use.source.id] = true }
  for _, who in ipairs(use.targets) do
    if not seen[who.id] and who.side == use.source.side then table.insert(aboard, who) end
    seen[who.id] = true
  end
  return aboard
end

---The `use` of something that flies its user and those whom they name.
---@param rates integer[] Its speed with one rider, with two, and so on.
---@return table
return function(rates)
  return {
    range = 10, target = { side = "friends", count = 100 },
    ---@param _ Self
    ---@param use Request
    allow = function(_, use)
      if #passengers(use) >= #rates then use:refuse("It carries no more than " .. #rates .. ".") end
    end,
    ---@param self Self
    ---@param use Use
    run = function(self, use)
      if use.target ~= use.targets[1] then return end
      local aboard = passengers(use)
      local state = { craft = self.item, rate = rates[math.min(#aboard + 1, #rates)] }
      use.source:cure("riding_aloft")
      local flight = use.source:attach { extends = "riding_aloft", kind = "riding_aloft", dismissible = true, state = state }
      for _, who in ipairs(flight and aboard or {}) do
        who:cure("riding_aloft")
        if flight then table.insert(flight.state.parts, who:attach { extends = "riding_aloft", kind = "riding_aloft", state = state }) end
      end
    end,
  }
end
