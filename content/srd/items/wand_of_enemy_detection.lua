local beings, findings = osr.import("beings"), osr.import("findings")

return osr.item {
  name = "Wand of Enemy Detection",
  description = "Lights up every nearby foe, even the hidden and the unseen.",
  magic = "wand",
  weight = 10,
  usable_by = "arcane",
  charges = "2d10",
  tier = "information",
  use = {
    run = function(_, use)
      local enemies, haloed = {}, {}
      for _, being in ipairs(beings.near(use.source, 60)) do
        if beings.hostile(being) or not being.stance then
          table.insert(enemies, being)
          if being.creature then haloed[being.creature.id] = true else being.cell:warn("party") end
        end
      end
      for _, friend in ipairs(next(haloed) and use.source:find { side = "friends" } or {}) do
        friend:attach { extends = "sees_haloes", state = { foes = haloed } }
      end
      findings.tell(beings.findings(enemies, "enemy", "haloed in fire."), "No enemy is near.")
    end,
  },
}
