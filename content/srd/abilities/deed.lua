---@param ability Self
local function hand_over(ability)
  for _ = 1, math.min(ability.item.quantity, 100) do game:found(ability.params.holding, { owner = ability.subject }) end
  ability.item:destroy()
end

return osr.ability {
  description = "The item stands for a holding in the shop. Whoever gets it owns the holding, which stands where they are.",
  params = { holding = "cart" },
  on = { item_acquired = hand_over },
}
