local corrosion = osr.import("corrosion")

return osr.effect {
  description = "After a turn, things of some materials on the cell's floor are eaten away, and perhaps its doors.",
  kind = "corroding", duration = "1 turn", stacking = "ignore", secret = true,
  state = { materials = {}, doors = false },
  on = {
    expire = function(acid)
      local materials = {}
      for i, material in ipairs(acid.state.materials) do materials[i] = material end
      for _, heap in ipairs(acid.cell.treasure) do
        if heap.kind == "pile" then corrosion.eat(heap.items, materials) end
      end
      for _, side in ipairs(acid.state.doors and { "north", "east", "south", "west" } or {}) do
        local edge = acid.cell:edge(side)
        if edge.kind == "door" and not edge.secret then edge:attach { kind = "eaten_through", passage = "open" } end
      end
    end,
  },
}
