return osr.item {
  name = "Scroll of Protection from Magic", magic = "scroll", weight = 1,
  description = "Anyone can read it out to raise a brief ward that no spell crosses, in or out.",
  use = {
    effect = {
      duration = "1d4 turns", dispellable = false,
      aura = {
        allow = {
          targeted = function(_, magic)
            if magic:is { "spell", "device" } and magic.source and magic.source.side ~= magic.target.side then
              magic:refuse("No magic crosses the circle.")
            end
          end,
        },
      },
    },
  },
}
