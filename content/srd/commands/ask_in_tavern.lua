local applicants = osr.import("applicants")
local retainers = osr.import("retainers")

return osr.command {
  menu = "Hirelings",
  name = "Ask for retainers in the tavern", description = "Buy a round, and learn who is looking for work.",
  during = "town", by = "party",
  params = { gp = 1, applicants = { village = "1d2", small_town = "1d4", large_town = "1d4+1", city = "1d6+2" } },
  offers = function(command, menu) menu:offer("Ask for retainers in the tavern (" .. command.params.gp .. " gp)") end,
  allow = function(command, request)
    applicants.refuse_repeat(command, request)
    retainers.refuse_if_short(request, command.params.gp)
  end,
  run = function(command)
    game:pay(command.params.gp)
    applicants.gather(command)
  end,
}
