return osr.command {
  name = "Ability check",
  description = "Has a creature roll a d20 at or under one of its scores. A 1 always passes, and a 20 always fails.",
  by = "referee", during = { "town", "exploring", "encounter", "battle" },
  target = "creature",
  args = {
    score = { choices = { "str", "int", "wis", "dex", "con", "cha" } },
    difficulty = { type = "integer", default = 0, description = "Added to the roll: from -4 for an easy task to 4 for a hard one." },
  },
  allow = function(_, check)
    if math.abs(check.args.difficulty) > 4 then check:refuse("The difficulty must be from -4 to 4.") end
  end,
  run = function(_, check)
    local passed = check.target:check(check.args.score, { modifier = -check.args.difficulty })
    local result = passed and "passes" or "fails"
    game:tell(check.target.name .. " " .. result .. " a check of " .. string.upper(check.args.score) .. ".")
  end,
}
