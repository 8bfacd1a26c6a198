local never_mind = "never mind"

---The kinds of one trade that can be hired: their names in order, and their entries by name.
---@param trade string
---@return string[], table<string, table>
local function kinds_of(trade)
  local names, kinds = {}, {}
  for _, id in ipairs(game:ids("holding")) do
    local kind = game:get("holding", id)
    if kind.params and kind.params.trade == trade and next(kind.params.wages) then
      names[#names + 1] = string.lower(kind.name)
      kinds[string.lower(kind.name)] = kind
    end
  end
  table.sort(names)
  names[#names + 1] = never_mind
  return names, kinds
end

---@param who Creature
---@param kind table
---@return string
local function ask_race(who, kind)
  local races = {}
  for race in pairs(kind.params.wages) do races[#races + 1] = race end
  if #races == 1 then return races[1] end
  return who:ask("Of what people?", { choices = races })
end

---@param who Creature
---@param usual number
---@param offers number[]
---@return number
local function ask_offer(who, usual, offers)
  local choices, by_choice = {}, {}
  for i, times in ipairs(offers) do
    choices[i] = (usual * times) .. " gp"
    by_choice[choices[i]] = times
  end
  return by_choice[who:ask("What wage for each, by the month? The usual is " .. usual .. " gp.", { choices = choices })]
end

return osr.command {
  menu = "Hirelings",
  name = "Post a notice for troops or specialists", description = "Those who answer it can be hired in this town.",
  during = "town", by = "party",
  params = { offers = { 1, 1.5, 2 } }, -- times the usual wage
  run = function(command)
    local who = game.party[1]
    local trade = who:ask("Who is wanted?", { choices = { "mercenaries", "specialists", never_mind } })
    if trade == never_mind then return game:tell("No notice is posted.") end
    local names, kinds = kinds_of(trade)
    local kind = kinds[who:ask("Of what kind?", { choices = names })]
    if not kind then return game:tell("No notice is posted.") end
    local race, name = ask_race(who, kind), kind.name
    if race ~= "human" then name = name .. ", " .. race end
    local usual = kind.params.wages[race]
    local offer = ask_offer(who, usual, command.params.offers)
    game:found("notice", {
      name = "Notice for " .. string.lower(name),
      state = { wanted = kind.id, title = name, size = game.town.size, wage = usual * offer, offer = offer },
    })
  end,
}
