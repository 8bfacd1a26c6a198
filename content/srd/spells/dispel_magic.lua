return osr.spell {
  name = "Dispel Magic",
  description = "Ends the spells in an area. A stronger caster's may hold.",
  lists = { magic_user = 3 }, mode = "dispel", range = 120,
  target = { kind = "place", area = "20' cube" },
  dispel = true,
  run = function(_, cast)
    if cast.target then return end
    for _, side in ipairs { "north", "east", "south", "west" } do cast.cell:edge(side):apply { dispel = true } end
  end,
}
