return osr.effect {
  description = "Each group of foes overlooks the wearer of an elven cloak, but for 1 time in 6.",
  kind = "unnoticed", secret = true, ends_on = { "attack", "encounter_end" },
  state = { by = {} },
  on = {
    start = function(self)
      for _, foe in ipairs(self.subject:find { side = "foes" }) do
        local group = foe.group
        if group[1] == foe and game:roll("1d6") > 1 then
          for _, member in ipairs(group) do self.state.by[member.id] = true end
        end
      end
      if not next(self.state.by) then self:release() end
    end,
    item_equipped = osr.import("while_worn")("elven_cloak_and_boots"),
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
