return osr.spell {
  name = "Remove Fear",
  description = "A touch that restores courage. Its reverse sends someone running in terror.",
  lists = { cleric = 1 }, mode = "remove", range = "touch",
  run = function(_, cast)
    local fear = cast.target:effect("afraid")
    local magical = fear and fear:is("spell")
    if not magical or cast.target:save("spells", { modifier = cast.level }) then cast.target:cure("afraid") end
  end,
  reverse = {
    name = "Cause Fear", mode = "frighten", range = 120, save = "spells",
    effect = { condition = "afraid", duration = "2 turns" },
  },
}
