return osr.ability {
  description = "It attacks a side that includes a kind that it hates, and strikes at those first. "
    .. "One that `resists` holds back if its group passes a morale roll.",
  params = { hates = "dwarf", within = 1000, resists = false },
  prefers = { only = "$hates" },
  on = {
    encounter_start = function(enmity)
      local who, params = enmity.subject, enmity.params
      if who.side == "party" or not who.able or who.group[1].id ~= who.id then return end
      if #who:find { side = "foes", only = params.hates, within = params.within } == 0 then return end
      if not params.resists or game:roll("2d6") > who.morale then game:set_stance("attacks") end
    end,
  },
}
