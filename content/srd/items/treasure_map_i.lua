local findings, survey = osr.import("findings"), osr.import("survey")

---@return Cell[]
local function unvisited()
  local cells = {}
  for _, cell in ipairs(game.areas) do
    if not cell.visited then table.insert(cells, cell) end
  end
  return cells
end

---Posts some of the level's wandering monsters on a cell. Adventurers are rolled again.
---@param cell Cell
local function guard(cell)
  for _ = 1, 10 do
    local wanderers = game:roll_wanderers()
    if wanderers.monster then
      cell:spawn { monster = game:pick(wanderers.monster), count = math.max(math.min(game:roll(wanderers.count), 100), 1) }
      return
    end
  end
end

return osr.item {
  name = "Treasure Map: I",
  description = "Shows the way to a magic item.",
  magic = "scroll",
  weight = 1,
  tags = "treasure_map",
  params = { hoard = "map_i" },
  use = {
    allow = function(_, use)
      if #unvisited() == 0 then use:refuse("The map shows no part of this level.") end
    end,
    run = function(map)
      local cell = game:pick(unvisited())
      if not cell then return end
      cell:hide(map.params.hoard)
      if #cell.monsters + #cell.waiting == 0 then guard(cell) end
      for _, part in ipairs(survey.area(cell)) do part:map() end
      game:reveal(findings.at(cell, { kind = "treasure", text = "The map marks a hoard {where}." }))
    end,
  },
}
