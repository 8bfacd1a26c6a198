local silence = osr.import("silence")

---@param shriek Self
local function cry_out(shriek)
  local beast = shriek.subject
  if beast.state.shrieked or not beast.able or silence.holds(beast) then return end
  for _, fellow in ipairs(beast.group) do fellow.state.shrieked = true end
  beast:apply { message = "{target} lets out a piercing shriek!" }
  for round = 1, game:roll("1d3") do
    if game:roll("1d100") <= shriek.params.percent and game.party[1] then
      game.party[1]:attach { extends = "overheard", duration = round - 1 + game:roll("2d6") .. " rounds" }
    end
  end
end

---@param shriek Self
local function listen(shriek)
  if shriek.params.when_attacked then return end
  if #shriek.subject:find { side = "foes", within = game.lit and 60 or 30 } > 0 then cry_out(shriek) end
end

return osr.ability {
  description = "Light within 60' or movement within 30', or else an attack, sets its group shrieking for 1d3 rounds, once an encounter. "
    .. "Each round has a chance to bring wandering monsters 2d6 rounds later.",
  params = { percent = 50, when_attacked = false },
  state = { shrieked = false },
  before = {
    targeted = function(shriek, aim)
      if shriek.params.when_attacked and aim.source and aim.source.side ~= shriek.subject.side then cry_out(shriek) end
    end,
  },
  on = {
    encounter_start = listen,
    round_end = listen,
    encounter_end = function(shriek) shriek.subject.state.shrieked = false end,
  },
}
