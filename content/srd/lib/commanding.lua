-- The powers that the three rings of control share with the staff of commanding.
local control = osr.import("control")

---@param device Self
---@return Creature[]
local function animals_for(device) return control.in_sight(device.subject, "animal") end

---@param passage string
---@param needs integer How many of the edge's two cells must be overgrown.
---@return table
local function shape_growth(passage, needs)
  return {
    range = 60, target = "edge",
    allow = function(_, use)
      local overgrown = 0
      for _, cell in ipairs(use.edge and use.edge.cells or {}) do
        if cell:is("vegetation") then overgrown = overgrown + 1 end
      end
      if overgrown < needs then use:refuse("Too little grows there.") end
    end,
    run = function(_, use)
      local grip = control.seize(use.source, {})
      if grip then grip.state.held = { use.edge:attach { passage = passage } } end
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
  part_growth = shape_growth("open", 2),
  weave_growth = shape_growth("wall", 1),
}
