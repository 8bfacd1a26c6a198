local sword = osr.import("sword")

---@param self Self
local function burn(self)
  local own, theirs = self.item.alignment, self.subject.alignment
  if own == theirs or not sword.tests(self) then return end
  game:tell("The sword burns " .. self.subject.name .. "'s hand.")
  self.subject:damage((own == "neutral" or theirs == "neutral") and "1d6" or "2d6")
  -- Outside a fight nobody holds on for a second round.
  if game.mode ~= "battle" then self.subject:unequip(self.item) end
end

return osr.ability {
  description = "The sword hurts a holder of another alignment, each round.",
  priority = -1,
  on = { equip = burn, round_end = burn },
}
