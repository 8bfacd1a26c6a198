local retainers = osr.import("retainers")

return osr.command {
  name = "Declare peril", description = "A retainer checks loyalty in a danger that the rules do not notice, and runs on failing.",
  during = { "exploring", "encounter", "battle" }, by = "referee",
  args = { retainer = "creature" },
  offers = function(_, menu)
    for _, who in ipairs(retainers.present()) do menu:offer("Have " .. who.name .. " check loyalty", { retainer = who }) end
  end,
  allow = function(_, request)
    retainers.refuse_stranger(request)
    if not request.args.retainer:can("moving") then request:refuse(request.args.retainer.name .. " cannot run.", "srd.cannot_run") end
  end,
  run = function(_, use) retainers.face_peril(use.args.retainer) end,
}
