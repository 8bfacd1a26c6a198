local terrain = osr.import("terrain")

return osr.spell {
  name = "Part Water",
  description = "Opens a dry lane across a river or lake.",
  lists = { magic_user = 6 }, range = 120, target = "cell",
  allow = terrain.needs("water", "There is no water there."),
  run = function(_, cast)
    local cell = cast.cell
    local lane = cell and cell:is("water") and cell:attach { extends = "parted_water", dismissible = true }
    if not lane then return end
    local onward = terrain.toward(cell)
    for _ = 2, 12 do
      local further = cell:edge(onward).passable and cell:step(onward)
      if not (further and further:is("water")) then return end
      cell = further
      table.insert(lane.state.parts, cell:attach("parted_water"))
    end
  end,
}
