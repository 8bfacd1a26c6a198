return osr.ability {
  description = "Outside battle, the party can shake one of its own out of a magical sleep.",
  action = {
    name = "Be shaken awake", by = "party", during = { "town", "exploring", "encounter" },
    allow = function(sleep, use)
      if sleep.subject.side ~= "party" then use:refuse("That is no sleeping friend.") end
    end,
    cure = "asleep",
  },
}
