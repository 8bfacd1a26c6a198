local flying_craft = osr.import("flying_craft")

return osr.item {
  name = "Broom of Flying",
  description = "It carries a rider through the air, or two more slowly.",
  magic = "misc", looks = "Broom",
  use = flying_craft { 240, 180 },
}
