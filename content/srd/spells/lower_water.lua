local terrain = osr.import("terrain")

return osr.spell {
  name = "Lower Water",
  description = "Sinks a stretch of river or lake to half its depth for a while.",
  lists = { magic_user = 6 }, range = 240, target = "cell",
  allow = terrain.needs("water", "There is no water there."),
  run = function(_, cast)
    for _, cell in ipairs(terrain.patch(cast.cell, 100, function(cell) return cell:is("water") end)) do
      cell:attach { duration = "10 turns", covers = cell:is("very_deep_water") and "very_deep_water" or "deep_water" }
    end
  end,
}
