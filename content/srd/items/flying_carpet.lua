local flying_craft = osr.import("flying_craft")

return osr.item {
  name = "Flying Carpet",
  description = "Bears up to three people through the air, more slowly for each one aboard.",
  magic = "misc", looks = "Carpet",
  use = flying_craft { 300, 240, 180 },
}
