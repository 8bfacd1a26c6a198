---@param shriek Self
local function listen(shriek)
  local fungus = shriek.subject
  if fungus.state.shrieked or not fungus.able or fungus:is("silenced") then return end
  if #fungus:find { side = "foes", within = game.lit and 60 or 30 } == 0 then return end
  for _, fellow in ipairs(fungus.group) do fellow.state.shrieked = true end
  fungus:apply { message = "{target} lets out a piercing shriek!" }
  for round = 1, game:roll("1d3") do
    if game:roll("1d100") <= 50 and game.party[1] then
      game.party[1]:attach { extends = "overheard", duration = round - 1 + game:roll("2d6") .. " rounds" }
    end
  end
end

return osr.ability {
  description = "Light within 60' or movement within 30' sets its group shrieking for 1d3 rounds, once an encounter. "
    .. "Each round has a 50% chance to bring wandering monsters 2d6 rounds later.",
  state = { shrieked = false },
  on = {
    encounter_start = listen,
    round_end = listen,
    encounter_end = function(shriek) shriek.subject.state.shrieked = false end,
  },
}
