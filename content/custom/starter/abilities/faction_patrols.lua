local factions = { ["starter/wall_bailiff"] = "court", ["starter/owler"] = "owlers", ["starter/brine_novice"] = "brethren" }

return osr.ability {
  description = "For The Gullhithe Levels: wanderers who belong to a faction meet the party with its attitude.",
  on = {
    encounter_start = function()
      local first = game:find { side = "monsters" }[1]
      local faction = first and factions[first.monster]
      if faction and game.met == "wandering" then game:set_stance(game:faction(faction).attitude) end
    end,
  },
}
