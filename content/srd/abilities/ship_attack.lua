local bands = osr.import("bands")

return osr.ability {
  tier = "referee",
  description = "As a battle begins on a ship, each may damage the `hull`. The referee says whether that sinks the vessel, "
    .. "which sets the flag vessel_sinking. The `note` is added, if its own chance comes up.",
  params = { percent = 100, hull = false, note = "", note_percent = 100 },
  on = {
    battle_start = function(ability)
      local beast, params = ability.subject, ability.params
      if not game:at("ship") or beast.side == "party" or beast.group[1] ~= beast then return end
      local attackers, damage = 0, 0
      for _ in ipairs(beast.group) do
        if bands.lucky { percent = params.percent } then
          attackers, damage = attackers + 1, damage + (params.hull and game:roll(params.hull) or 0)
        end
      end
      local lines = {}
      if attackers > 0 then
        lines[1] = game:get("monster", beast.monster).family .. " attacks the vessel" .. (params.hull and ", for " .. damage .. " hull damage." or ".")
      end
      if params.note ~= "" and bands.lucky { percent = params.note_percent } then table.insert(lines, params.note) end
      if attackers == 0 then
        if lines[1] then game:note(lines[1]) end
      elseif game:ask(table.concat(lines, " ") .. " Does it begin to sink?", { default = false }) then
        game:tell("The vessel is sinking!")
        game:set_flag("vessel_sinking", true)
      end
    end,
  },
}
