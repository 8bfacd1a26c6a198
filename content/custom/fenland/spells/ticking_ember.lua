return osr.spell {
  name = "Ticking Ember", lists = { magic_user = 3 }, range = 60, target = "creature",
  description = "A spark clings to a creature, and bursts one to three rounds later.",
  args = { delay = { type = "integer", min = 1, max = 3, default = 1, description = "The rounds to wait." } },
  effect = {
    on = {
      start = function(effect, cast)
        effect:last(cast.args.delay + 1 .. " rounds") -- the casting round counts too
      end,
      expire = { save = { against = "spells", passed = "half" }, damage = { dice = "4d6", type = "fire" } },
    },
  },
}
