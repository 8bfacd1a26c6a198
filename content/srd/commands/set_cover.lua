local penalties = { slight = 1, fair = 2, good = 3, dense = 4, complete = 4 }

return osr.command {
  name = "Set cover",
  description = "Shots at them are at -1 (slight) to -4 (dense), or impossible (complete), until they move or the encounter ends.",
  by = "referee", during = { "encounter", "battle" },
  target = { kind = "creature", count = 100 },
  args = { cover = { choices = { "slight", "fair", "good", "dense", "complete", "none" } } },
  run = function(_, use)
    local who, degree = use.target, use.args.cover
    who:cure("behind_cover")
    if degree == "none" then return game:tell(who.name .. " is in the open.") end
    game:tell(who.name .. " has " .. degree .. " cover.")
    who:attach {
      kind = "behind_cover", ends_on = { "move", "encounter_end" },
      abilities = { cover = { penalty = penalties[degree], complete = degree == "complete" } },
    }
  end,
}
