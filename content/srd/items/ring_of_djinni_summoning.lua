return osr.item {
  name = "Ring of Djinni Summoning", magic = "ring",
  description = "Calls a spirit of the air to serve for up to a day.",
  use = {
    uses = "1 per day",
    run = function(_, use)
      for _, djinni in ipairs(use.source:spawn { monster = "djinni_lesser", side = "friends" }) do
        djinni:attach { extends = "summoned", duration = "1 day", dismissible = true }
      end
    end,
  },
}
