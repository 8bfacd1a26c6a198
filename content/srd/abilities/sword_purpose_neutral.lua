local sword = osr.import("sword")

return osr.ability {
  description = "A neutral sword with a purpose guards its wielder while the quarry is at hand.",
  value = {
    save = function(self, save)
      if self.item.alignment == "neutral" and sword.faces_quarry(self) then save:modify(1) end
    end,
  },
}
