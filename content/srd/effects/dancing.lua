return osr.effect {
  description = "The subject jerks about, at -4 to hit and to AC, and after five turns drops helpless.",
  kind = "dancing", every = "5 turns",
  modify = { attack = -4, ac = -4 },
  on = {
    start = { message = "{target} breaks into a dreadful dance!" },
    tick = { effect = { kind = "danced_out", stacking = "ignore", prevents = { "acting", "defending" } } },
    finish = function(dance) dance.subject:cure("danced_out") end,
  },
}
