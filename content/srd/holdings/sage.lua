local errand = osr.import("errand")

---@param sage Self
---@param use Use
local function consult(sage, use)
  local question, terms = use.args.question, sage.params
  local asked = "The sage is asked: " .. question
  local time = errand.term(asked, "How long does it take?", terms.times)
  local price = tonumber(errand.term(asked, "What does it cost, in gp?", terms.prices)) or 0
  local chance = tonumber(errand.term(asked, "What is the chance of an answer, in 100?", terms.chances)) or 0
  if not sage.subject:ask("The sage needs " .. time .. " and " .. price .. " gp. Is it agreed?", { default = true }) then
    return game:tell("The question is dropped.")
  end
  if not sage.holding:charge(price) then return game:tell("There is not the money for that.") end
  sage.state.task, sage.state.ready, sage.state.chance = question, game:day_after(time), math.min(chance, 99)
  game:tell("The sage goes to the books.")
end

---@param sage Self
local function report(sage)
  local question = errand.finish(sage)
  if not question then return end
  if game:roll("d%") > sage.state.chance then return game:alert("The sage can find no answer to: " .. question) end
  game:alert("The sage has an answer, which the referee gives, to: " .. question)
end

return osr.holding {
  extends = "specialist", tier = "referee", description = "Looks for the answer to an obscure question, and may not find it.",
  params = {
    wages = { human = 2000 }, rarity = "rare", singly = true,
    -- What the referee chooses among. With no referee, the first stands.
    times = { "2 weeks", "1 day", "1 week", "1 month", "3 months", "6 months", "1 year" },
    prices = { 500, 0, 100, 1000, 2000, 5000, 10000 },
    chances = { 75, 95, 90, 50, 25, 10, 0 },
  },
  state = { task = false, ready = 0, chance = 0 },
  on = { day = report },
  actions = { consult = { name = "Consult", args = { question = "text" }, allow = errand.when_idle, run = consult } },
}
