local survey = osr.import("survey")

---@param item Item
local function cleanse(item)
  for _, effect in ipairs(item.effects) do
    if effect:is("poisonous") then effect:release() end
  end
  if item:is("poisonous") and item:is("potion") then item:become("potion_neutralized") end
end

return osr.spell {
  name = "Neutralize Poison",
  description = "Draws out a poison, and revives one whom it has killed within ten rounds.",
  lists = { cleric = 4 },
  modes = {
    neutralize = {
      name = "A creature", range = "touch",
      useful = function(_, cast)
        local death = cast.target.death
        local recent = death and death.poison and game.round - death.round <= 10
        if not (recent or cast.target.alive and cast.target:is("poisoned")) then cast:refuse("There is no poison to draw.") end
      end,
      revive = true,
      cure = "poisoned",
    },
    items = {
      name = "A thing",
      args = { item = { type = "item", default = "", description = "By default, a container here." } },
      run = function(_, cast)
        if cast.args.item ~= "" then return cleanse(cast.args.item) end
        for i, trap in ipairs(survey.origin(cast.source) and game.cell.traps or {}) do
          if trap.kind == "treasure" and trap.poison then return game.cell:disarm(i) end
        end
      end,
    },
  },
}
