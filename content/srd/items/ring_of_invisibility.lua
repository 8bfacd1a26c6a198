local while_worn = osr.import("while_worn")("ring_of_invisibility")

return osr.item {
  name = "Ring of Invisibility", magic = "ring",
  description = "The wearer fades from sight until they attack or cast.",
  state = { ready_at = 0 },
  use = {
    useful = function(ring, use)
      if game.round < ring.item.state.ready_at then use:refuse("It works only once a turn.") end
    end,
    effect = {
      condition = "invisible", stacking = "ignore", ends_on = { "attack", "power" },
      on = { item_equipped = while_worn, sense = while_worn },
    },
    run = function(ring) ring.item.state.ready_at = game.round + 60 end,
  },
}
