local retainers = osr.import("retainers")

return osr.command {
  name = "Change a retainer's loyalty", description = "For a rescue, a kindness or an ill turn that the rules do not notice.",
  during = { "town", "exploring", "encounter", "battle" }, by = "referee",
  args = { retainer = "creature", change = { type = "integer", min = -10, max = 10 } },
  offers = function(_, menu)
    for _, who in ipairs(retainers.present()) do
      menu:offer("Raise the loyalty of " .. who.name, { retainer = who, change = 1 })
      menu:offer("Lower the loyalty of " .. who.name, { retainer = who, change = -1 })
    end
  end,
  allow = function(_, request) retainers.refuse_stranger(request) end,
  run = function(_, use) retainers.sway(use.args.retainer, use.args.change, "the referee's ruling") end,
}
