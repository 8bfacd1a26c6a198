return osr.rule {
  name = "High-Level Play",
  description = "The four human classes go on to 36th level, and a fighter gains an attack at 20th, 25th and 30th.",
  enabled = false,
  params = { usual_cap = 14, max_level = 36, classes = { "cleric", "fighter", "magic_user", "thief" }, extra_attacks_at = { 20, 25, 30 } },
  value = {
    level_cap = function(rule, cap)
      if cap.value == rule.params.usual_cap and rule.subject:is(rule.params.classes) then cap:set(rule.params.max_level) end
    end,
    attacks = function(rule, attacks)
      if not rule.subject:is("fighter") then return end
      for _, level in ipairs(rule.params.extra_attacks_at) do
        if rule.subject.level >= level then attacks:modify(1) end
      end
    end,
  },
}
