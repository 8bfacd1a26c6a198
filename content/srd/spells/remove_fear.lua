local fears = { "afraid", "terrified" }

return osr.spell {
  name = "Remove Fear",
  description = "A touch that restores courage. Its reverse sends someone running in terror.",
  lists = { cleric = 1 }, mode = "remove", range = "touch",
  run = function(_, cast)
    local who, magical = cast.target, false
    for _, effect in ipairs(who.effects) do
      if effect:is(fears) and effect:is("magical") then magical = true elseif effect:is(fears) then effect:release() end
    end
    if not magical or who:save("spells", { modifier = cast.level }) then who:cure(fears) end
  end,
  reverse = {
    name = "Cause Fear", mode = "frighten", range = 120, except = "undead", save = "spells",
    effect = { condition = "afraid", duration = "2 turns" },
  },
}
