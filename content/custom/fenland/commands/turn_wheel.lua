return osr.command {
  name = "Turn the Wheel", description = "Spend a turn straining at the sluice wheel.",
  during = "exploring", requires = { area = "flooding" },
  run = function(_, use)
    local who = use.source
    game:pass_time("1 turn")
    if who.able and who:check("str") then game:emit("wheel_turned", { who = who }) end
  end,
}
