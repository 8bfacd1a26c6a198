-- Who is looking for work in the party's town. The rulings are the params of the command `hire`.
local applicants = {}

---@class Applicant
---@field name string
---@field class string
---@field level integer 0 for a normal human
---@field fee number in gp a day

---@class Board
---@field ends integer the day on which it is cleared
---@field asked table<string, boolean> by the id of the command
---@field waiting Applicant[]

---The party's town, for a command that works only there.
function applicants.town() return game.town or error("the party is not in a town") end

---What the party's town is remembered by. The towns of two adventures may have one id.
---@return string
function applicants.town_key() return game.adventure .. ":" .. applicants.town().id end

---@return Board?
local function board()
  local found = game.shared.applicants[applicants.town_key()]
  if found and game.day < found.ends then return found end
end

---@return Applicant[]
function applicants.waiting()
  local here = board()
  if not here then return {} end
  return here.waiting
end

---@param name string
---@return Applicant?, integer?
function applicants.called(name)
  for i, applicant in ipairs(applicants.waiting()) do
    if applicant.name:lower() == name:lower() then return applicant, i end
  end
end

---@param applicant Applicant
---@return string
function applicants.describe(applicant)
  local calling = game:get("class", applicant.class).name:lower()
  if applicant.level > 0 then calling = calling .. " " .. applicant.level end
  return string.format("%s (%s, %g gp a day)", applicant.name, calling, applicant.fee)
end

---@param name string
local function taken(name)
  for _, list in ipairs { game.party, game.away, game:find { side = "party", dead = true }, applicants.waiting() } do
    for _, other in ipairs(list) do
      if other.name == name then return true end
    end
  end
  return false
end

local function new_name()
  local name = game:roll_table("given_names")
  while taken(name) do name = name .. " " .. game:roll_table("given_names") end
  return name
end

---@param rulings table
---@return Applicant
local function new_applicant(rulings)
  local class = game:roll_table("applicants")
  if game:get("class", class).untrained then return { name = new_name(), class = class, level = 0, fee = rulings.untrained_fee_gp } end
  local best = 1
  for _, who in ipairs(game.party) do
    if not who.hired then best = math.max(best, who.level) end
  end
  local level = game:roll("1d" .. math.min(best, rulings.highest_level[applicants.town().size], #game:get("class", class).xp))
  return { name = new_name(), class = class, level = level, fee = level * rulings.fee_gp_per_level }
end

---Refuses a way of looking that has been tried here too lately.
---@param command Self
---@param request Request
function applicants.refuse_repeat(command, request)
  local here = board()
  if here and here.asked[command.id] then
    request:refuse("Nobody else will come forward before day " .. here.ends + 1 .. ".", "srd.no_more_applicants")
  end
end

---Brings as many as a command's param `applicants` gives for a town of this size.
---@param command Self
function applicants.gather(command)
  local rulings, town = game:get("command", "hire").params, applicants.town()
  if not board() then
    local boards = { [applicants.town_key()] = { ends = game.day + rulings.waiting_days, asked = {}, waiting = {} } }
    for id, other in pairs(game.shared.applicants) do
      if game.day < other.ends then boards[id] = other end
    end
    game.shared.applicants = boards
  end
  game.shared.applicants[applicants.town_key()].asked[command.id] = true
  local count = game:roll(command.params.applicants[town.size])
  for _ = 1, count do
    local applicant = new_applicant(rulings)
    table.insert(applicants.waiting(), applicant)
    game:tell(applicants.describe(applicant) .. " is looking for work.")
  end
  if count < 1 then game:tell("Nobody is looking for work.") end
end

return applicants
