return osr.rule {
  name = "Monsters See in the Dark",
  description = "Every monster that is not human has infravision to 60', unless its stat block gives a figure.",
  enabled = false,
  params = { feet = 60 },
  value = {
    infravision = function(rule, range)
      local who = rule.subject
      if not who.monster or who:is("human") then return end
      if not game:get("monster", who.monster).infravision then range:set(rule.params.feet) end
    end,
  },
}
