local bands = osr.import("bands")
local officers = osr.import("officers")

local river = { name = "river boats", ships = "1d8", crews = { 10, 20 } }
local sea = {
  { name = "small galleys", ships = "1d6", crews = { 20, 30, 40 } },
  { name = "longships", ships = "1d4", crews = { 30, 40, 50 } },
  { name = "small warships", ships = "1d3", crews = { 40, 50, 60, 70, 80 } },
}

return osr.ability {
  tier = "referee",
  description = "Met with its retinue in its lair, or wandering on water, it is part of a fleet that is rolled for the referee. "
    .. "Each ship has a fighter for captain.",
  params = { captain = 7, officers = {}, prisoners = false },
  on = {
    muster = function(ability, meeting)
      local afloat = game:at { "ship", "water", "deep_water", "running_water" }
      if not game.retinue or meeting.name ~= "lair" and not (afloat and meeting.name == "wandering") then return end
      local params, kind = ability.params, game:at("running_water") and river or game:pick(sea)
      local ships, crew = game:roll(kind.ships), 0
      for _ = 1, ships do crew = crew + game:pick(kind.crews) end
      local report = string.format("Their fleet is %d %s with %d crew, and its treasure is in %d equal shares.", ships, kind.name, crew, ships)
      if params.prisoners and bands.lucky(params.prisoners) then
        report = report .. " It holds " .. game:roll(params.prisoners.count) .. " for ransom."
      end
      local list = { { class = "fighter", level = params.captain, per = math.floor(crew / ships) } }
      for _, officer in ipairs(params.officers) do table.insert(list, officer) end
      officers.present(ability.subject, report, list, crew)
    end,
  },
}
