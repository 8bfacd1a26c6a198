local findings, scrying, survey = osr.import("findings"), osr.import("scrying"), osr.import("survey")

return osr.item {
  name = "Medallion of ESP 30'",
  description = "Overhears the mind of someone close by, but sometimes gives away the wearer's thoughts instead.",
  magic = "misc",
  tags = "worn",
  looks = "Medallion",
  tier = "information",
  use = {
    args = { creature = { type = "creature", default = "", description = "By default, the nearest." } },
    allow = osr.import("must_be_worn"),
    run = function(_, use)
      if game:roll("1d6") > 1 then
        return findings.tell(scrying.thoughts(scrying.mind(use.source, 30, use.args.creature)), "No thoughts come.")
      end
      game:tell(use.source.name .. "'s own thoughts ring out to all who are near.")
      for _, cell in ipairs(survey.near(use.source, 30, "monsters")) do
        cell:warn("monsters")
        for _, who in ipairs(cell.waiting) do who:attach { kind = "forewarned", set = { surprised = 0 }, ends_on = "encounter_end" } end
      end
    end,
  },
}
