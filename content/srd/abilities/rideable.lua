local saddle = osr.import("saddle")

return osr.ability {
  description = "As an ally it bears a rider, who moves at its rate. A flying mount bears nobody bigger than a human, and takes its rider aloft.",
  params = { charge = false, flying = false },
  actions = {
    ride = {
      name = "Be ridden", by = "party", during = { "town", "exploring", "encounter" },
      range = "touch", target = { only = "character" },
      allow = function(ability, use)
        local mount, rider = ability.subject, use.target
        if mount.side ~= "party" or not mount.able then return use:refuse("It will not take a rider.") end
        if mount:is("ridden") or rider:is("riding") or not rider.able then return use:refuse("They cannot ride it now.") end
        if ability.params.flying and rider:is { "large", "huge" } then use:refuse("It cannot fly with so big a rider.") end
      end,
      run = function(ability, use)
        saddle.up(use.target, ability.subject, ability.params.charge)
        if not ability.params.flying then return end
        for _, who in ipairs { ability.subject, use.target } do who:attach { extends = "aloft", kind = "winged" } end
      end,
    },
  },
}
