return osr.spell {
  name = "Time Bomb", lists = { magic_user = 1 }, range = 60, target = "creature",
  args = { delay = { type = "integer", min = 1, max = 3, default = 1 } },
  effect = {
    on = {
      start = function(effect, cast) effect:last(cast.args.delay .. " turns") end,
      expire = { damage = 5 },
    },
  },
}
