local teleport = osr.import("teleport")

return osr.item {
  name = "Helm of Teleportation",
  description = "Teleports a wizard once, or freely when it has been primed with that spell.",
  magic = "misc", tags = "worn", looks = "Helm",
  state = { spent = false, primed = false },
  powers = {
    teleport = {
      casts = "teleport",
      allow = function(helm, use)
        if not (helm.item.equipped and use.source:is("arcane")) then use:refuse("It has to be worn by an arcane caster.") end
        if helm.item.state.spent then use:refuse("Its power is spent.") end
        teleport.allow(helm, use)
      end,
      run = function(helm, use)
        local state = helm.item.state
        state.spent = not state.primed or use.target.side ~= use.source.side
        teleport.run(helm, use)
      end,
    },
    recharge = {
      allow = function(_, use)
        for _, spell in ipairs(use.source.memorized) do
          if spell == "teleport" then return end
        end
        use:refuse("That needs a memorized teleport.")
      end,
      run = function(helm, use)
        use.source:lose { spell = "teleport" }
        helm.item.state.spent, helm.item.state.primed = false, true
      end,
    },
  },
}
