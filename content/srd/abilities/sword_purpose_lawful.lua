local sword = osr.import("sword")

return osr.ability {
  description = "A lawful sword with a purpose paralyses chaotic quarry.",
  on = {
    hit = function(self, hit)
      local foe = hit.target
      if self.item.alignment == "lawful" and foe.alive and foe:is("chaotic") and sword.hunts(self.item, foe) then
        foe:apply { save = "spells", effect = { condition = "paralysed", duration = "6 turns" } }
      end
    end,
  },
}
