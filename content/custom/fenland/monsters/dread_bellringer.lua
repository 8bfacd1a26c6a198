return osr.monster {
  name = "Dread Bellringer", article = "a",
  description = "Its tolling makes the hands of its foes shake.",
  ac = 6, hd = "3*", attacks = "bell (1d6)", movement = 90, morale = 10,
  aura = {
    target = { side = "foes", within = 10 },
    value = {
      attack = function(aura, attack)
        if aura.source:is("silenced") then return end
        attack:modify(-2, { stack = "dread" })
      end,
    },
  },
}
