-- The powers that the three rings of control share with the staff of commanding.
local control = osr.import("control")

---@param device Self
---@return Creature[]
local function animals_for(device) return control.in_sight(device.subject, "animal") end

---A power over the growth on either side of an edge, which lasts while the user concentrates.
---@param shape fun(edge: Edge, green: Cell[]): Self[]
---@return table
local function growth(shape)
  ---@param edge Edge
  local function green(edge)
    local cells = {}
    for _, cell in ipairs(edge.cells) do
      if cell:is("vegetation") then table.insert(cells, cell) end
    end
    return cells
  end
  return {
    range = 60, target = "edge",
    allow = function(_, use)
      if not use.edge or #green(use.edge) == 0 then use:refuse("Nothing grows there.") end
    end,
    run = function(_, use)
      local grip = control.seize(use.source, {})
      if grip then grip.state.held = shape(use.edge, green(use.edge)) end
    end,
  }
end

return {
  animals = {
    allow = function(device, use)
      if device.item:is("spent") then use:refuse("It works only once a turn.") end
      if #animals_for(device) == 0 then use:refuse("There are no animals in sight.") end
    end,
    run = function(device, use)
      device.item:attach { kind = "spent", duration = "1 turn" }
      local animals, normal = animals_for(device), {}
      for _, animal in ipairs(animals) do
        if not animal:is("giant_animal") then table.insert(normal, animal) end
      end
      local one_giant = #normal == 0 or animals[1]:is("giant_animal")
      local taken = one_giant and { animals[1] } or control.up_to(normal, { count = game:roll("1d6") })
      control.seize(use.source, taken, { state = { afterwards = "reacts" } })
    end,
  },
  ---@param keys table Keys to lay over the effect that holds the charms.
  ---@return table
  humans = function(keys)
    keys.extends, keys.stacking, keys.kind = "grip", "ignore", "commanding_humans"
    return {
      range = 60, target = { only = "human" },
      to = "source", effect = keys,
      run = function(_, use)
        local grip = use.source:effect("commanding_humans")
        if grip and use.targets[1].side ~= use.source.side then control.charm_human(grip, use.targets[1], -2) end
      end,
    }
  end,
  plants = { run = function(_, use) control.plants(use.source, 10) end },
  part_growth = growth(function(edge, green)
    local is_hedge = #green == 2 and edge.kind == "wall"
    local effects = { is_hedge and edge:attach { passage = "open" } or nil }
    for _, cell in ipairs(green) do table.insert(effects, cell:attach { covers = "overgrowth" }) end
    return effects
  end),
  weave_growth = growth(function(edge) return { edge:attach { passage = "wall" } } end),
}
