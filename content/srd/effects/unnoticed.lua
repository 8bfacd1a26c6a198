---Rolls for each group of foes that has not yet had its look.
---@param self Self
local function glance(self)
  for _, foe in ipairs(self.subject:find { side = "foes" }) do
    if self.state.by[foe.id] == nil then
      local overlooks = game:roll("1d6") > 1
      for _, member in ipairs(foe.group) do self.state.by[member.id] = overlooks end
    end
  end
end

return osr.effect {
  description = "Each group of foes overlooks the wearer of an elven cloak, but for 1 time in 6.",
  kind = "unnoticed", secret = true, ends_on = { "attack", "encounter_end" },
  state = { by = {} },
  on = {
    start = glance, round_start = glance, item_equipped = osr.import("while_worn")("elven_cloak_and_boots"),
    power = { when = { only = "harmful" }, to = "subject", release = true },
  },
  aura = {
    target = { side = "foes" },
    value = {
      sight = function(self, sight)
        if sight.target == self.source and self.state.by[self.subject.id] then sight:set(0) end
      end,
    },
  },
}
