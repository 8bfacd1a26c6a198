local stat_block = osr.import("stat_block")

return osr.spell {
  name = "Polymorph Others",
  description = "Turns someone else into another kind of creature, in mind as well as body.",
  lists = { magic_user = 4 }, range = 60,
  target = { except = "undead" },
  args = { form = { type = "monster", default = "normal_rat", samples = { "normal_rat", "mule", "ogre", "griffon", "troll" } } },
  allow = function(_, cast)
    if cast.target:is("character") and not stat_block.moves(cast.args.form) then cast:refuse("That form could not travel.") end
  end,
  run = function(_, cast)
    local who, form = cast.target, cast.args.form
    if not who.alive then return end
    local unwilling = who.side ~= cast.source.side
    if unwilling and game.stance then game:set_stance("attacks") end
    if stat_block.hd(form) > 2 * who.level or unwilling and who:save(cast:is("device") and "wands" or "spells") then return end
    who:cure("polymorphed")
    who:attach {
      kind = "polymorphed", becomes = { monster = form, wholly = true }, ends_on = "death", dispellable = true,
      set = { hd = stat_block.hd(form) },
      prevents = not stat_block.is(form, "spell_user") and { "casting", "turning" } or nil,
    }
  end,
}
