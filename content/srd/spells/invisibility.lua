return osr.spell {
  name = "Invisibility",
  description = "Hides a creature or thing from sight. Attacking or casting gives a creature away.",
  lists = { magic_user = 2 },
  modes = {
    invisibility = { name = "a creature", range = 240, effect = { condition = "invisible", ends_on = { "attack", "cast" } } },
    object = {
      name = "an object", args = { item = "item" },
      run = function(_, cast) cast.args.item:attach { extends = "invisible_object", state = { item = cast.args.item } } end,
    },
  },
}
