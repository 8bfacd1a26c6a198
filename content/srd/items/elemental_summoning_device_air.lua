local elemental = osr.import("elemental")

return osr.item {
  name = "Elemental Summoning Device: Air", magic = "misc", looks = "Carved vessel",
  description = "A short rite with it calls up an air elemental, no more than daily.",
  params = { monster = "air_elemental_intermediate" },
  powers = {
    prepare = {
      allow = function(_, use)
        if game.mode ~= "exploring" then use:refuse("The rite takes a turn of peace.") end
      end,
      run = function(device)
        device.item:attach { kind = "prepared", stacking = "ignore", ends_on = "step" }
        game:pass_time("1 turn")
      end,
    },
    summon = {
      uses = "1 per day",
      allow = function(device, use)
        if not device.item:is("prepared") then use:refuse("It has to be prepared here first.") end
      end,
      run = function(device, use)
        assert(device.item:effect("prepared")):release()
        elemental.conjure(use.source, device.params.monster)
      end,
    },
  },
}
