return osr.rule {
  name = "Roll to Cast",
  description = "A memorized spell may stay in mind, or may go wrong.",
  instead = {
    cast = function(_, cast)
      local who = cast.source
      local roll = game:roll("2d6") + who:modifier(who:is("divine") and "wis" or "int") - cast.spell_level
      if roll >= 9 then cast:keep() end
      if roll >= 5 then
        cast:default()
      else
        who:apply { message = "The spell turns on {target}.", damage = cast.spell_level .. "d4" }
      end
    end,
  },
}
