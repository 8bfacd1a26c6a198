---@param rust Self
---@param figure Value
local function on_a_weapon(rust, figure)
  if rust.item:is("weapon") then figure:modify(-1) end
end

return osr.effect {
  description = "The magic weapon, armour or shield has lost one plus.",
  kind = "tarnished", secret = true,
  value = {
    attack = on_a_weapon,
    damage = on_a_weapon,
    ac = function(rust, ac)
      if rust.item.equipped and not rust.item:is("weapon") then ac:modify(-1) end
    end,
  },
}
