-- Who comes with a group that has its retinue.
local circumstance = osr.import("circumstance")
local saddle = osr.import("saddle")

---@class Band
---@field spawn? table who comes, as an outcome's spawn, or a list of them
---@field one_of? table[] spawns to pick one from
---@field otherwise? table who comes if the chance fails
---@field ride? string a monster that the group is mounted on
---@field riders? integer the percentage of the group that rides; by default all
---@field charge? boolean they can charge with lances
---@field min_group? integer the smallest group that brings it
---@field per? integer it comes once for every so many
---@field percent? integer the chance, each time
---@field one_in? integer the chance, as a 1 on a die of so many sides
---@field when? string|string[] a circumstance that must hold
---@field at? string terrain that the party must be on
---@field unless? string|string[] one that must not
---@field effect? string what each newcomer is under

local bands = {}

---Whether the `when` and `unless` of a band or a kit admit a monster.
---@param band { when?: string|string[], unless?: string|string[] }
---@param host Creature
---@return boolean
function bands.suits(band, host)
  return circumstance.holds(band.when or "always", host) and not (band.unless and circumstance.holds(band.unless, host))
end

---@param band { percent?: integer, one_in?: integer }
---@return boolean
function bands.lucky(band)
  if band.one_in then return game:roll("1d" .. band.one_in) == 1 end
  return not band.percent or band.percent >= 100 or game:roll("1d100") <= band.percent
end

---Brings in a spawn, or a list of them, beside a host.
---@param host Creature
---@param spawns table
---@param same_group boolean
---@param effect? string
---@return Creature[]
function bands.spawn(host, spawns, same_group, effect)
  local newcomers = {}
  for _, written in ipairs(spawns[1] and spawns or { spawns }) do
    local spawn = { same_group = same_group, side = "friends" }
    for key, value in pairs(written) do spawn[key] = value end
    for _, newcomer in ipairs(host:spawn(spawn)) do
      if effect then newcomer:attach(effect) end
      table.insert(newcomers, newcomer)
    end
  end
  return newcomers
end

---@param band Band
---@param group Creature[]
local function mount(band, group)
  local riders = {}
  for i = 1, math.ceil(#group * (band.riders or 100) / 100) do riders[i] = group[i] end
  saddle.provide(riders, band.ride, band.charge or false)
end

---Rolls for each of some bands, and brings those that come.
---@param list Band[]
---@param meeting Use
---@param leading boolean they join the group itself, as its leaders
function bands.bring(list, meeting, leading)
  if not game.retinue then return end
  local host, size = meeting.source, #meeting.targets
  for _, band in ipairs(list) do
    local due = size >= (band.min_group or 1) and bands.suits(band, host) and (not band.at or game:at(band.at))
    local first = nil -- later comers join its group
    for _ = 1, due and math.floor(size / (band.per or size)) or 0 do
      local lucky = bands.lucky(band)
      local spawn = lucky and (band.one_of and game:pick(band.one_of) or band.spawn) or band.otherwise
      if lucky and band.ride then mount(band, meeting.targets) end
      if spawn then
        first = bands.spawn(first or host, spawn, leading or first ~= nil, leading and "leader" or band.effect)[1] or first
      end
    end
  end
end

return bands
