return osr.effect {
  description = "The subject is frozen by the sight of the source.",
  kind = "terrified", condition = "paralysed", duration = "1 turn", ends_on = "encounter_end",
  on = {
    tick = function(terror)
      local horror, someone_moves = terror.source, false
      for _, who in ipairs(game.party) do someone_moves = someone_moves or who.able end
      -- One that will not attack shuffles off, and so never holds a whole party for long.
      local ignored = game.mode ~= "battle" and not someone_moves and game.stance ~= "hostile" and game.stance ~= "attacks"
      if ignored or not (horror and horror.alive and game.lit and terror.subject:sees(horror)) then terror:release() end
    end,
  },
}
