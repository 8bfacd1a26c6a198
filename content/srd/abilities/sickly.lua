local labours = { force_door = true, wedge_door = true, pick_lock = true, remove_treasure_trap = true, search = true }

return osr.ability {
  description = "Too sick for anything but a walk at half speed.",
  prevents = { "attacking", "casting", "turning" },
  multiply = { movement = 0.5 },
  allow = {
    command = function(sickness, command)
      if labours[command.name] and command.source == sickness.subject then command:refuse("They are too sick for that.") end
    end,
  },
}
