---@param who Creature
local function meet(who)
  if who.state.last_round == game.round or not who.able or who:is { "blind", "averted_eyes" } then return end
  who.state.last_round = game.round -- one save a round, however many gazers there are
  who:apply { save = "paralysis", effect = "petrified" }
end

return osr.ability {
  description = "Whoever fights it at close quarters, or sees it if it works `on_sight`, must save each round or turn to stone. "
    .. "A mirror may show it its own face.",
  tags = "gazer",
  params = { on_surprise = false, on_sight = false, sees_itself = "2 in 6" },
  state = { last_round = -1 },
  on = {
    encounter_start = function(gaze)
      for _, who in ipairs(gaze.params.on_surprise and game.party or {}) do
        if who.surprised then meet(who) end
      end
    end,
    block_end = function(gaze)
      local gazer, mirrored = gaze.subject, false
      if not gazer.able then return end
      local afar = gaze.params.on_sight and game.lit
      for _, who in ipairs(gazer:find { side = "foes", within = not afar and "reach" or nil }) do
        if who:sees(gazer) then meet(who) end
        mirrored = mirrored or who:is("mirror_raised")
      end
      if mirrored and gazer:can("seeing") then
        gazer:apply { chance = gaze.params.sees_itself, message = "{target} sees its own reflection!", save = "paralysis", effect = "petrified" }
      end
    end,
  },
}
