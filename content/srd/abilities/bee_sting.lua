local lodged = {
  kind = "lodged_sting", every = "1 round", ends_on = { "battle_end", "death" },
  actions = { pull_sting = { name = "Pull out the sting", release = true } },
  on = { tick = { damage = 1 } },
}

return osr.ability {
  description = "A worker dies when it stings. The sting does 1 damage a round until it is pulled out, or the battle ends.",
  on = {
    hit = function(sting, hit)
      if sting.subject.hd >= 2 then return end -- a queen keeps her sting
      if hit.target.alive and game.battle_round > 0 then hit.target:attach(lodged) end
      sting.subject:kill()
    end,
  },
}
