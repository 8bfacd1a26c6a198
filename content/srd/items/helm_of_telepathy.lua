local converse, findings, scrying = osr.import("converse"), osr.import("findings"), osr.import("scrying")

local must_be_worn = osr.import("must_be_worn")
local whom = { creature = { type = "creature", default = "", description = "By default, the nearest." } }

return osr.item {
  name = "Helm of Telepathy",
  description = "The wearer can hear a nearby creature's thoughts, and answer in kind.",
  magic = "misc",
  tags = "worn",
  looks = "Helm",
  tier = "information",
  powers = {
    read = {
      name = "Read thoughts", args = whom, allow = must_be_worn,
      run = function(_, use) findings.tell(scrying.thoughts(scrying.mind(use.source, 90, use.args.creature)), "No thoughts come.") end,
    },
    speak = {
      name = "Send thoughts", args = whom, allow = must_be_worn,
      run = function(_, use)
        local mind = scrying.mind(use.source, 90, use.args.creature)
        if mind and not mind.cell then converse.with(use.source, mind.creature) else game:tell("No mind answers.") end
      end,
    },
  },
}
