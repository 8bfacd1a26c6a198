return osr.ability {
  description = "Each round, foes next to it of under 2 HD must save against death or be swept aside.",
  on = {
    block_end = function(whirlwind)
      if not whirlwind.subject.able then return end
      for _, who in ipairs(whirlwind.subject:find { side = "foes", within = "reach", max_hd = "1+" }) do
        who:apply { save = "death", effect = "swept_aside" }
      end
    end,
  },
}
