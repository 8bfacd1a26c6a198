local barrier = osr.import("barrier")
local terrain = osr.import("terrain")

return osr.spell {
  name = "Hallucinatory Terrain",
  description = "Fakes a chasm, a lake or a thicket, which beasts avoid, until a thinking creature touches it.",
  lists = { magic_user = 4 }, range = 240, target = "cell",
  args = {
    seems = { choices = { "chasm", "lake", "thicket" }, default = "chasm" },
    cells = { type = "integer", min = 1, max = 100, default = 9, description = "How many cells it covers." },
  },
  run = function(_, cast)
    local cells = terrain.patch(cast.cell, cast.args.cells, function(cell) return not cell.solid and game.cell:distance(cell) <= 240 end)
    local whole = #cells > 0 and game.cell:attach { extends = "false_terrain", state = { at = barrier.between(cast.source) } }
    if not whole then return end
    for _, cell in ipairs(cells) do
      table.insert(whole.state.parts, cell:attach { extends = "illusory_ground", state = { seems = cast.args.seems, whole = whole } })
    end
    game:tell("A " .. cast.args.seems .. " seems to lie there.")
  end,
}
