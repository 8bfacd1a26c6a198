local while_worn = osr.import("while_worn")

local mend = {
  effect = {
    secret = true, stacking = "ignore",
    on = {
      item_equipped = while_worn("ring_of_regeneration"),
      tick = function(mending)
        local who = mending.subject
        local hp = who.hp
        if hp ~= who.max_hp and hp > 0 and hp + who.scars < who.max_hp then who:heal(1, { source = "regeneration" }) end
      end,
    },
  },
}

return osr.item {
  name = "Ring of Regeneration", magic = "ring",
  description = "The wearer's wounds close by themselves, except those from fire or acid.",
  scarred_by = { "fire", "acid" },
  on = { equip = mend, spawn = mend },
}
