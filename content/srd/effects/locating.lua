local findings, locate = osr.import("findings"), osr.import("locate")

return osr.effect {
  description = "The subject feels which way `what` lies, if it is within `feet`.",
  kind = "locate_object", tags = "detection", state = { what = "", feet = 120 },
  on = {
    sense = findings.sensing(function(who, spell)
      local what = spell.state.what
      local cell = locate.cell(who, spell.state.feet, what)
      if not cell then return { { kind = "nothing", text = "Sought, but not within range: " .. what .. "." } } end
      return { findings.at(cell, { kind = "object", text = "Sought, and felt {where}: " .. what .. "." }, true) }
    end),
  },
}
