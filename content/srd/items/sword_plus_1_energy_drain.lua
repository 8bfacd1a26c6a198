return osr.item {
  extends = "sword", name = "Sword +1, Energy Drain", magic = "sword", bonus = 1, drains = "1d4+4",
  description = "An enchanted blade that can steal a level from its victim, a few times in all.",
  on = {
    hit = function(sword, hit)
      if sword.item.drains == 0 or not hit.target.alive then return end
      if not sword.subject:ask("Drain a level with the sword?", { default = false }) then return end
      sword.item:spend("drains")
      hit.target:apply { drain = 1 }
    end,
  },
}
