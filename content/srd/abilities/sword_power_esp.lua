local scrying, survey, sword = osr.import("scrying"), osr.import("survey"), osr.import("sword")

return osr.ability {
  name = "ESP", tier = "information",
  description = "The wielder reads the nearest mind within 60' in one direction.",
  action = sword.sense("ESP", "3 per day", function(who, args)
    return scrying.thoughts(scrying.living(who, 60, { minds = true, direction = args.direction })[1])
  end, survey.facing),
}
