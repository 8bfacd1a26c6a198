return osr.item {
  name = "Rope of Climbing",
  description = "At a word it ties itself fast over the next pit or cliff of up to 50'.",
  magic = "misc", looks = "Rope",
  use = {
    effect = {
      tags = "roped", stacking = "ignore",
      on = {
        step = function(rope)
          if not game:at { "chasm", "cliff" } then rope:release() end
        end,
      },
    },
  },
}
