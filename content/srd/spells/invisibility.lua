local survey = osr.import("survey")

---@param item Item
local function hide(item) item:attach { extends = "invisible_object", state = { item = item } } end

---The things that can be seen on a cell's floor, by name, and a hundred of those names at most.
---@param cell Cell?
---@return table<string, Item>, string[]
local function lying_on(cell)
  local by_name, names = {}, {}
  for _, heap in ipairs(cell and game.cell and survey.in_sight(game.cell, cell) and cell.treasure or {}) do
    for _, item in ipairs(heap.kind == "pile" and heap.items or {}) do
      if not (by_name[item.name] or item:is("invisible") or #names == 100) then
        by_name[item.name] = item
        table.insert(names, item.name)
      end
    end
  end
  return by_name, names
end

return osr.spell {
  name = "Invisibility",
  description = "Hides a creature or thing from sight. Attacking or casting gives a creature away.",
  lists = { magic_user = 2 },
  modes = {
    invisibility = { name = "a creature", range = 240, effect = { condition = "invisible", ends_on = { "attack", "power" } } },
    object = {
      name = "an object", args = { item = "item" },
      run = function(_, cast) hide(cast.args.item) end,
    },
    dropped = {
      name = "a thing on the floor", range = 240, target = "cell",
      allow = function(_, cast)
        if not next((lying_on(cast.cell))) then cast:refuse("Nothing can be seen lying there.") end
      end,
      run = function(_, cast)
        local by_name, names = lying_on(cast.cell)
        if #names > 0 then hide(by_name[#names == 1 and names[1] or cast.source:ask("What shall vanish?", { choices = names })]) end
      end,
    },
  },
}
