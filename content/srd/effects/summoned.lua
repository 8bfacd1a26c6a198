return osr.effect {
  description = "The subject takes orders, and vanishes when this ends. If that is early, the effect in `bond` ends too.",
  tags = { "enchanted", "under_orders" }, ends_on = "death",
  state = { bond = false },
  on = {
    finish = function(summons, ending)
      local bond = summons.state.bond
      summons.subject:remove()
      if bond and ending.name ~= "expired" then bond:release() end
    end,
  },
}
