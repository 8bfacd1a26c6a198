local stat_block = osr.import("stat_block")

return osr.spell {
  name = "Polymorph Self",
  description = "The caster borrows another creature's body, but none of its magic.",
  lists = { magic_user = 4 },
  args = { form = { type = "monster", default = "orc", samples = { "orc", "normal_hawk", "ogre", "owl_bear", "griffon", "hill_giant" } } },
  allow = function(_, cast)
    if stat_block.hd(cast.args.form) > cast.level then cast:refuse("That form has too many Hit Dice.") end
  end,
  effect = {
    extends = "grip", duration = "6 turns + 1 per level", prevents = "casting", ends_on = "death",
    on = {
      start = function(spell, cast)
        spell.state.held = { spell.subject:attach { kind = "polymorphed", becomes = cast.args.form, dispellable = false } }
      end,
    },
  },
}
