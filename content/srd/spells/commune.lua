local oracle = osr.import("oracle")

local year = 365 * 8640

---@param communion Self
---@param question string
---@param truth fun(): boolean
local function answer(communion, question, truth) oracle.tell(communion, question, truth() and "Yes." or "No.") end

return osr.spell {
  name = "Commune",
  description = "The caster's god answers three questions with yes or no, once a week.",
  lists = { cleric = 5 },
  tier = "information",
  state = { last = -1, last_great = -1 },
  allow = function(spell, cast)
    local great = cast.source.state.last_great
    oracle.once_a_week(spell, cast)
    if cast.args.six and great >= 0 and game.round - great < year then cast:refuse("Six questions are granted only once a year.") end
  end,
  args = { six = { type = "boolean", default = false, description = "Ask six questions, as may be done once a year." } },
  effect = { duration = "3 turns", state = { questions = 3 }, actions = oracle.actions(answer) },
  run = function(_, cast)
    local communion = cast.source:effect("commune")
    if not communion then return end
    cast.source.state.last = game.round
    if cast.args.six then cast.source.state.last_great, communion.state.questions = game.round, 6 end
    if cast.name == "freeform" then oracle.ask(communion, cast.args.question, answer) end
  end,
  modes = { cast = {}, freeform = { name = "With a question in words", referee = true, args = oracle.in_words } },
}
