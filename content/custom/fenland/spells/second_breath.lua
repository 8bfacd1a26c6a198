return osr.spell {
  name = "Second Breath", lists = { cleric = 3 }, range = "touch", target = "creature",
  description = "The first time the subject is badly hurt, its wounds close a little.",
  effect = {
    duration = "6 turns",
    on = {
      damage_taken = function(effect)
        local who = effect.subject
        if who.alive and who.hp <= who.max_hp / 2 then
          who:heal("2d6")
          effect:release()
        end
      end,
    },
  },
}
