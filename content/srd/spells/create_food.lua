return osr.spell {
  name = "Create Food",
  description = "A day's meals from nothing for a dozen riders and their horses, or more.",
  lists = { cleric = 5 },
  run = function(_, cast)
    local rations = {}
    for i = 1, 12 * math.max(cast.level - 7, 1) do rations[i] = "rations_standard" end
    cast.source:gain { item = rations }
  end,
}
