local payroll = osr.import("payroll")

---@param notice Self
local function gather(notice)
  local state = notice.state
  local rarity = game:get("holding", state.wanted).params.rarity
  state.applicants = math.floor(math.max(game:roll(notice.params.supply[rarity][state.size]), 0) * state.offer)
  if state.applicants == 0 then
    game:alert(notice.holding.name .. ": nobody answers.")
    return notice.holding:release()
  end
  state.due = game:day_after(notice.params.stay)
  game:alert(notice.holding.name .. ": " .. state.applicants .. " would serve, at " .. state.wage .. " gp a month.")
end

---@param notice Self
---@param count integer
local function hire(notice, count)
  local state = notice.state
  local params = game:get("holding", state.wanted).params
  local advance = payroll.rate(params, state.wage) * count
  if not notice.holding:charge(advance) then return game:tell("The first month's wages are " .. advance .. " gp, which is too much.") end
  local each = count
  if params.singly then each = 1 end
  for _ = 1, count / each do
    local terms = { wage = state.wage, pay_day = game:day_after("1 month") }
    game:found(state.wanted, { name = state.title, count = each, owner = notice.subject, state = terms })
  end
  state.applicants = state.applicants - count
  if state.applicants == 0 then notice.holding:release() end
end

return osr.holding {
  name = "Notice", description = "A call for mercenaries or specialists. Better pay brings more of them.",
  params = {
    wait = "1 week", -- until they come
    stay = "1 month", -- until they give up
    supply = { -- how many come for the usual wage
      common = { village = "1d6", small_town = "3d6", large_town = "1d6x10", city = "3d6x10" },
      scarce = { village = "1d2-1", small_town = "1d4-1", large_town = "2d4", city = "4d6" },
      rare = { village = 0, small_town = "1d4-3", large_town = "1d2-1", city = "1d3" },
    },
  },
  state = { wanted = "light_foot", title = "", size = "small_town", wage = 0, offer = 1, applicants = 0, due = 0 },
  show = { sheet = { Waiting = "{applicants}", Wage = "{wage} gp" } },
  on = {
    start = function(notice) notice.state.due = game:day_after(notice.params.wait) end,
    day = function(notice)
      if game.day < notice.state.due then return end
      if notice.state.applicants == 0 then gather(notice) else notice.holding:release() end
    end,
  },
  actions = {
    hire_all = {
      name = "Hire them all",
      allow = function(notice, request)
        if notice.state.applicants == 0 then request:refuse("Nobody has come yet.") end
      end,
      run = function(notice) hire(notice, notice.state.applicants) end,
    },
    hire = {
      name = "Hire some", args = { count = { type = "integer", min = 1 } },
      allow = function(notice, request)
        if request.args.count > notice.state.applicants then request:refuse("Not so many have come.") end
      end,
      run = function(notice, use) hire(notice, use.args.count) end,
    },
    take_down = { name = "Take down", run = function(notice) notice.holding:release() end },
  },
}
