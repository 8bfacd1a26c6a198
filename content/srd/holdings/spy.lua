local errand = osr.import("errand")

---@param spy Self
---@param use Use
local function send(spy, use)
  local state, terms = spy.state, spy.params
  local sent = "A spy is sent against " .. use.args.against .. "."
  state.ready = game:day_after(errand.term(sent, "How long does it take?", terms.times))
  state.chance = tonumber(errand.term(sent, "What is the chance of success, in 100?", terms.chances))
  state.treachery = tonumber(errand.term(sent, "What is the chance of betrayal, in 100?", terms.treacheries))
  state.task = use.args.against
  game:tell("The spy slips away.")
end

---A traitor's report reads as an honest failure does.
---@param spy Self
local function report(spy)
  local against = errand.finish(spy)
  if not against then return end
  if game:roll("d%") <= spy.state.treachery then
    game:note("The spy has betrayed the party to " .. against .. ".")
  elseif game:roll("d%") <= spy.state.chance then
    return game:alert("The spy is back with news, which the referee gives, of " .. against .. ".")
  end
  game:alert("The spy is back, with nothing to tell of " .. against .. ".")
end

return osr.holding {
  extends = "specialist", tier = "referee", description = "Finds out about a person or a group, and may change sides.",
  params = {
    wages = { human = 500 }, singly = true,
    -- What the referee chooses among. With no referee, the first stands.
    times = { "1 month", "3 days", "1 week", "2 weeks", "3 months", "6 months" },
    chances = { 50, 100, 90, 75, 25, 10, 0 },
    treacheries = { 10, 0, 5, 25, 50, 75, 100 },
  },
  state = { task = false, ready = 0, chance = 0, treachery = 0 },
  on = { day = report },
  actions = { send = { name = "Send", args = { against = "text" }, allow = errand.when_idle, run = send } },
}
