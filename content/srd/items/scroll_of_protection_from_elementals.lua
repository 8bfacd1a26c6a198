local circle = osr.import("protective_circle")

local elementals = {}
for _, element in ipairs { "air", "earth", "fire", "water" } do
  for _, size in ipairs { "lesser", "intermediate", "greater" } do table.insert(elementals, element .. "_elemental_" .. size) end
end

return osr.item {
  name = "Scroll of Protection from Elementals", magic = "scroll", weight = 1,
  description = "Anyone can read it out to keep elementals at arm's length for a short time.",
  use = { effect = circle(elementals, "2 turns") },
}
