---@param ability Self
local function hand_over(ability)
  ability.subject:spawn { monster = ability.params.monster, count = math.min(ability.item.quantity, 100), side = "party" }
  ability.item:destroy()
end

return osr.ability {
  description = "The item stands for an animal in the shop. Whoever gets it has the animal as an ally.",
  params = { monster = "mule" },
  on = { item_acquired = hand_over, step = hand_over },
}
