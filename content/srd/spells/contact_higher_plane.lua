local oracle = osr.import("oracle")

-- The chance that a being does not know, from the 3rd plane to the 12th.
local ignorance = { 75, 70, 65, 60, 50, 40, 30, 20, 10, 5 }

---@param contact Self
---@param question string
---@param truth fun(remark: string): boolean
local function answer(contact, question, truth)
  local plane = contact.state.plane
  local knows, honest = game:roll("1d100") > ignorance[plane - 2], game:roll("1d100") <= 35 + 5 * plane
  local yes = truth(string.format("The being %s, and %s. What is the truth?", knows and "knows" or "does not know", honest and "is honest" or "will lie"))
  if knows then
    oracle.tell(contact, question, yes == honest and "Yes." or "No.")
  elseif honest then
    oracle.tell(contact, question, "It does not know.")
  else
    oracle.tell(contact, question, game:pick { "Yes.", "No." })
  end
end

return osr.spell {
  name = "Contact Higher Plane",
  description = "Puts questions to beings beyond the world, at the risk of lies and madness.",
  lists = { magic_user = 5 },
  tier = "information",
  state = { last = -1 },
  allow = oracle.once_a_week,
  args = { plane = { type = "integer", min = 3, max = 12 } },
  effect = {
    duration = "1 turn", state = { plane = 3, questions = 3 }, actions = oracle.actions(answer),
    on = {
      finish = function(contact)
        local plane = contact.state.plane
        if contact.subject.alive and game:roll("1d100") <= 5 * (plane - 2 - math.max(contact.level - 11, 0)) then
          contact.subject:attach { condition = "insane", duration = 7 * plane .. " days", dispellable = false }
        end
      end,
    },
  },
  run = function(_, cast)
    local contact = cast.source:effect("contact_higher_plane")
    if not contact then return end
    cast.source.state.last = game.round
    contact.state.plane, contact.state.questions = cast.args.plane, cast.args.plane
    if cast.name == "freeform" then oracle.ask(contact, cast.args.question, answer) end
  end,
  modes = { cast = {}, freeform = { name = "With a question in words", referee = true, args = oracle.in_words } },
}
