return osr.command {
  name = "Shut the Sea Gate", description = "Let the wheel at Overy Sluice run, and pin it.",
  during = "exploring", requires = { area = "sluice_wheel", item = "gate_pin" },
  allow = function(_, request)
    if game:person("ursel").here then request:refuse("Dame Ursel has her hand on the wheel.") end
  end,
  run = function(_, use)
    use.source:lose { item = "gate_pin" }
    game:tell("The chain runs, the gate lands, and the pin goes home. It is so quiet that you can hear the walls drip.")
    game:set_flag("gate_dropped", true)
  end,
}
