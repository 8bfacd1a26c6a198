local terrain = osr.import("terrain")

---@param spell Self
---@return integer
local function moved_this_turn(spell) return spell.state.turn == math.floor(spell.age / 60) and spell.state.moved or 0 end

---An action that changes each side of one earthen cell.
---@param name string
---@param change fun(edge: Edge, neighbour: Cell, spell: Self)
---@return table
local function earthwork(name, change)
  return {
    name = name, during = { "exploring", "encounter", "battle" }, range = 240, target = "cell",
    ---@param spell Self
    ---@param act Request
    allow = function(spell, act)
      if not act.cell:is("earth") then act:refuse("That is not earth.") end
      if act.cell == game.cell then act:refuse("The party stands there.") end
      if moved_this_turn(spell) >= 6 then act:refuse("No more can be moved this turn.") end
    end,
    ---@param spell Self
    ---@param act Use
    run = function(spell, act)
      spell.state.moved, spell.state.turn = moved_this_turn(spell) + 1, math.floor(spell.age / 60)
      for _, direction in ipairs(terrain.directions) do
        local neighbour = act.cell:step(direction)
        if neighbour then change(act.cell:edge(direction), neighbour, spell) end
      end
    end,
  }
end

return osr.spell {
  name = "Move Earth",
  description = "The caster digs out or fills up to six cells of soil a turn, though never stone.",
  lists = { magic_user = 6 }, target = "self",
  effect = {
    duration = "6 turns",
    state = { turn = 0, moved = 0, works = false },
    actions = {
      dig = earthwork("Dig out earth", function(edge, neighbour)
        if edge.kind == "wall" and not terrain.enclosed(neighbour) or neighbour == game.cell then edge:attach { passage = "open", dispellable = false } end
      end),
      fill = earthwork("Fill with earth", function(edge, _, spell)
        if edge.kind == "wall" then return end
        spell.state.works = spell.state.works or game.cell:attach("reshaped_ground")
        table.insert(spell.state.works.state.parts, edge:attach { passage = "wall", dispellable = false })
      end),
    },
  },
}
