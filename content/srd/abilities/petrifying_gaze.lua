---@param who Creature
local function meet(who)
  if who.state.last_round == game.round or not who.able or who:is { "blind", "averted_eyes" } then return end
  who.state.last_round = game.round -- one save a round, however many gazers there are
  who:apply { save = "paralysis", effect = "petrified" }
end

return osr.ability {
  description = "Whoever fights it at close quarters must save each round, or turn to stone.",
  tags = "gazer",
  params = { on_surprise = false },
  state = { last_round = -1 },
  on = {
    encounter_start = function(gaze)
      for _, who in ipairs(gaze.params.on_surprise and game.party or {}) do
        if who.surprised then meet(who) end
      end
    end,
    block_end = function(gaze)
      if not gaze.subject.able then return end
      for _, who in ipairs(gaze.subject:find { side = "foes", within = "reach" }) do meet(who) end
    end,
  },
}
