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
      who:attach { kind = "unconscious", condition = "unconscious", duration = "1 turn", stacking = "refresh" }
      if roll >= 5 then who:lose { dex = 1 } end
    end,
  },
  on = {
    effect_expired = function(_, expired)
      local who = game:creature(expired.target_ref)
      if expired.kind == "unconscious" and who and who.hp == 0 then who:set_hp(1) end
    end,
  },
}
