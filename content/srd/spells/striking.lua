return osr.spell {
  name = "Striking",
  description = "For a short time one weapon hits harder and counts as magical.",
  lists = { cleric = 3 }, mode = "enchant", range = 30,
  args = { item = { type = "item", default = "", description = "By default, the target's first weapon in hand." } },
  run = function(_, cast)
    for _, item in ipairs(cast.args.item ~= "" and { cast.args.item } or cast.target.wielded) do
      if item:is("weapon") then
        item:attach { duration = "1 turn", stacking = "refresh", weapon_dice = "1d6", weapon_types = "magic" }
        return
      end
    end
  end,
}
