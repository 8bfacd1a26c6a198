local plain = {
  "sword", "dagger", "mace", "spear", "war_hammer", "battle_axe", "hand_axe", "long_bow", "short_bow", "sling", "staff",
  "arrows", "crossbow_bolts", "shield", "leather", "chainmail", "plate_mail",
}

---@param item Item
local function cancel(item)
  game:tell("The magic drains out of " .. item.name .. ".")
  for _, effect in ipairs(item.effects) do effect:release() end
  for _, id in ipairs(plain) do
    if item:is(id) then return item:become(id) end
  end
  item:become("drained_relic")
end

---The magic item that a foe has most to hand.
---@param foe Creature
---@return Item?
local function exposed(foe)
  for _, item in ipairs(foe.wielded) do
    if item:is("magic") then return item end
  end
  return foe:has("magic")
end

return osr.item {
  name = "Rod of Cancellation", magic = "rod", tags = "blunt", weight = 20, charges = 1,
  description = "Works once, to strip the magic from an item it touches for ever.",
  powers = {
    strike = {
      name = "Strike at a foe's item", phase = "melee", range = "touch", target = { side = "foes" }, strikes = true, hits_ac = 9, charges = 0,
      allow = function(rod, use)
        if rod.item.charges == 0 then use:refuse("It does not respond.") end
      end,
      run = function(rod, use)
        local item = exposed(use.target)
        if not item then return game:tell("The rod touches nothing magical.") end
        rod.item:spend("charges")
        cancel(item)
      end,
    },
    touch = {
      name = "Touch an item", args = { item = "item" },
      allow = function(rod, use)
        if use.args.item == rod.item or not use.args.item:is("magic") then use:refuse("It must touch another magic item.") end
      end,
      run = function(_, use) cancel(use.args.item) end,
    },
  },
}
