local survey = osr.import("survey")

---@param cell Cell
local function unmake_on_floor(cell)
  for _, heap in ipairs(game.cell and survey.in_sight(game.cell, cell) and cell.treasure or {}) do
    for _, item in ipairs(heap.kind == "pile" and heap.items or {}) do
      if not game:get("item", item.id).magic then return item:destroy(1) end
    end
  end
end

return osr.spell {
  name = "Disintegrate",
  description = "Reduces one creature or object to nothing, unless it is magical.",
  lists = { magic_user = 6 },
  modes = {
    kill = { range = 60, except = "enchanted", save = "death", kill = { permanent = true, destroys = true } },
    object = {
      target = "self",
      args = {
        item = { type = "item", default = "", description = "What to destroy, in place of a wall or door." },
        side = { choices = { "ahead", "north", "east", "south", "west" }, default = "ahead", description = "The first wall or door that way is destroyed." },
      },
      run = function(_, cast)
        local item, cell = cast.args.item, game.cell
        if item ~= "" then
          if not game:get("item", item.id).magic then item:destroy(1) end
          return
        end
        local side = cast.args.side == "ahead" and game.facing or cast.args.side
        for _ = 0, 60, 10 do
          local beyond = cell and cell:step(side)
          if not beyond then return end
          if not cell:edge(side).passable then
            cell:edge(side):attach { passage = "open", dispellable = false }
            return
          end
          cell = beyond
        end
      end,
    },
    dropped = {
      name = "a thing on the floor", range = 60, target = "cell",
      run = function(_, cast) unmake_on_floor(cast.cell) end,
    },
  },
}
