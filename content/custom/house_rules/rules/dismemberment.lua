return osr.rule {
  name = "Death and Dismemberment",
  description = "A character brought to 0 hit points by damage may live, and may be maimed.",
  before = {
    death = function(_, death)
      local who = death.target
      if not (who:is("character") and death.excess) then return end
      local roll = game:roll("1d6") + death.excess
      if roll >= 8 then return end
      death:prevent(0)
      who:attach { condition = "unconscious", duration = "1 turn", stacking = "refresh", on = { expire = { heal = 1 } } }
      if roll >= 5 then who:lose { dex = 1 } end
    end,
  },
}
