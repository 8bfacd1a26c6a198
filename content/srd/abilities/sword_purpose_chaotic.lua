local sword = osr.import("sword")

return osr.ability {
  description = "A chaotic sword with a purpose petrifies lawful quarry.",
  on = {
    hit = function(self, hit)
      local foe = hit.target
      if self.item.alignment == "chaotic" and foe.alive and foe:is("lawful") and sword.hunts(self.item, foe) then
        foe:apply { save = "spells", effect = "petrified" }
      end
    end,
  },
}
