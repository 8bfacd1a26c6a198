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

---The first month's wages, which are paid on hiring.
---@param notice Self
---@param count integer
---@return number gp
local function advance(notice, count)
  return payroll.rate(game:get("holding", notice.state.wanted).params, notice.state.wage) * count
end

---@param notice Self
---@param menu Request
local function offer_hires(notice, menu)
  local all = notice.state.applicants
  if all > 0 then menu:offer("hire " .. all .. " (" .. advance(notice, all) .. " gp a month)", { count = all }) end
  for _, count in ipairs { 50, 10, 1 } do
    if count < all then menu:offer("hire " .. count .. " (" .. advance(notice, count) .. " gp a month)", { count = count }) end
  end
end

---@param notice Self
---@param request Request
local function may_hire(notice, request)
  local count = request.args.count
  if count > notice.state.applicants then return request:refuse("Not so many have come.") end
  if advance(notice, count) > game.funds then request:refuse("The first month's wages are " .. advance(notice, count) .. " gp.") end
end

---@param notice Self
---@param use Use
local function hire(notice, use)
  local state, count = notice.state, use.args.count
  local params = game:get("holding", state.wanted).params
  if not notice.holding:charge(advance(notice, count)) then return end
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
    hire = { name = "Hire", args = { count = { type = "integer", min = 1 } }, offers = offer_hires, allow = may_hire, run = hire },
    take_down = { name = "Take down", run = function(notice) notice.holding:release() end },
  },
}
