local terrain = osr.import("terrain")

return osr.spell {
  name = "Growth of Plants",
  description = "Thickens brush or woodland into a tangle that only the hugest can cross.",
  lists = { magic_user = 4 }, range = 120, target = "cell",
  args = { cells = { type = "integer", min = 1, max = 30, default = 30, description = "How many cells it covers." } },
  allow = terrain.needs("vegetation", "Nothing grows there."),
  run = function(_, cast)
    local function grows(cell) return cell:is("vegetation") and game.cell:distance(cell) <= 120 end
    local thicket = {}
    for _, cell in ipairs(terrain.patch(cast.cell, cast.args.cells, grows)) do
      table.insert(thicket, cell:attach { abilities = "overgrowth", stacking = "ignore" } or false)
    end
    cast.cell:attach { extends = "reshaped_ground", state = { parts = thicket } }
  end,
}
