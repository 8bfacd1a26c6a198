local applicants = osr.import("applicants")
local retainers = osr.import("retainers")

return osr.command {
  menu = "Hirelings",
  name = "Post a notice for retainers", description = "Pay for a notice of help wanted, and wait for the answers.",
  during = "town", by = "party",
  params = { gp = 10, wait = "2 days", applicants = { village = "1d3", small_town = "1d4+1", large_town = "1d6+2", city = "2d4+2" } },
  offers = function(command, menu)
    menu:offer("Post a notice for retainers (" .. command.params.gp .. " gp, " .. command.params.wait .. ")")
  end,
  allow = function(command, request)
    applicants.refuse_repeat(command, request)
    retainers.refuse_if_short(request, command.params.gp)
  end,
  run = function(command)
    game:pay(command.params.gp)
    game:pass_time(command.params.wait)
    if game.mode == "town" then applicants.gather(command) end
  end,
}
