local offer = osr.import("banes").offer("wolfsbane_to_hand", "wolfsbane")

return osr.ability {
  description = "Whoever has wolfsbane can strike it with the herb. It must then save against poison, or flee.",
  on = { battle_start = offer, round_end = offer },
}
