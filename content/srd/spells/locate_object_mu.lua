local locate = osr.import("locate")

return osr.spell {
  name = "Locate Object",
  description = "Points the way to a nearby thing that the caster has in mind.",
  lists = { magic_user = 2 },
  tier = "information",
  args = locate.args,
  run = function(_, cast)
    cast.source:attach { extends = "locating", duration = "2 turns", state = { what = cast.args.what, feet = 60 + 10 * cast.level } }
  end,
}
