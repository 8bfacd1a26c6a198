local terrain = osr.import("terrain")
local zone = osr.import("zone")

local cells = { type = "integer", min = 1, max = 30, default = 30, description = "How many cells it covers." }

---@param cell Cell
---@return boolean
local function rock(cell) return not cell.solid and not cell:is { "earth", "mud", "water", "chasm", "vegetation" } end

return osr.spell {
  name = "Transmute Rock to Mud",
  description = "Softens stone ground into a mire for days. Its reverse hardens mud for good.",
  lists = { magic_user = 5 }, range = 120, target = "place", args = { cells = cells }, indiscriminate = true,
  run = function(_, cast)
    if not (cast.cell and rock(cast.cell)) then return end
    local duration, near = game:roll("3d6") .. " days", cast.target and cast.target.position
    if near then -- the mire starts under its victim, and stretches away
      local centre = near + 25 * zone.forward(cast.source)
      game.cell:attach { extends = "mire", duration = duration, state = { low = centre - 25, high = centre + 25 } }
      return
    end
    for _, cell in ipairs(terrain.patch(cast.cell, cast.args.cells, rock)) do
      cell:attach { tags = "mud", abilities = "mud", duration = duration }
    end
  end,
  reverse = {
    name = "Transmute Mud to Rock", target = "cell", args = { cells = cells },
    run = function(_, cast)
      for _, cell in ipairs(terrain.patch(cast.cell, cast.args.cells, function(cell) return cell:is("mud") end)) do
        cell:apply { cure = "mud" }
        if cell:is("mud") then cell:attach { covers = "mud", dispellable = false } end
      end
    end,
  },
}
