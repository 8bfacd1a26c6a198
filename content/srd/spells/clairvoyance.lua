local findings, scrying, survey = osr.import("findings"), osr.import("scrying"), osr.import("survey")

return osr.spell {
  name = "Clairvoyance",
  description = "Borrows the sight of a nearby creature, even one behind a wall.",
  lists = { magic_user = 3 },
  tier = "information",
  effect = {
    duration = "12 turns", tags = "detection", stacking = "refresh",
    action = {
      name = "Borrow eyes", during = { "exploring", "encounter" }, args = survey.facing, allow = scrying.needs_calm,
      run = function(_, use)
        if not scrying.focus(use.source) then return end
        local nearest = scrying.living(use.source, 60, { direction = use.args.direction, thin_walls = true })[1]
        findings.tell(scrying.view(nearest), "No eyes are found to the " .. use.args.direction .. ".")
      end,
    },
  },
}
