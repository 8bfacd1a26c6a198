local retainers = osr.import("retainers")

return osr.command {
  menu = "Hirelings",
  name = "Dismiss a retainer", description = "Pay a retainer off, or bury one who has died.",
  during = "town",
  args = { retainer = "creature" },
  offers = function(_, menu)
    for _, who in ipairs(retainers.of(menu.source)) do
      if who.alive then
        menu:offer("dismiss " .. who.name, { retainer = who })
      else
        menu:offer("bury " .. who.name, { retainer = who })
      end
    end
  end,
  allow = function(_, request) retainers.refuse_stranger(request) end,
  run = function(_, use)
    local who = use.args.retainer
    if who.alive then retainers.part_with(who) else who:dismiss() end
  end,
}
