local survey = osr.import("survey")

---Destroys the first of some items that is not magical.
---@param items Item[]
local function unmake_one(items)
  for _, item in ipairs(items) do
    if not game:get("item", item.id).magic then return item:destroy(1) end
  end
end

---@param cell Cell
local function unmake_on_floor(cell)
  for _, heap in ipairs(game.cell and survey.in_sight(game.cell, cell) and cell.treasure or {}) do
    if heap.kind == "pile" then return unmake_one(heap.items) end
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
        if item ~= "" then return unmake_one { item } end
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
      name = "a thing on the floor or in a hand", range = 60, target = "place",
      run = function(_, cast)
        if cast.target then unmake_one(cast.target.wielded) else unmake_on_floor(cast.cell) end
      end,
    },
  },
}
