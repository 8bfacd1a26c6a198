return osr.effect {
  description = "The subject cannot listen, and what works by sound does nothing to it.",
  stacking = "refresh",
  allow = {
    command = function(_, command)
      if command.name == "listen_at_door" then command:refuse("They are deaf.") end
    end,
    effect = { when = { only = "sound", except = "deaf" }, refuse = "It cannot hear." },
  },
}
