local chase, evasion, saddle = osr.import("chase"), osr.import("evasion"), osr.import("saddle")

local top_basic_level = 3

---@param percent integer
---@return boolean
local function comes_up(percent) return percent > 0 and game:roll("1d100") <= percent end

---The party's first try at getting away. It returns the line that tells of a success.
---@param self Self
---@param flight Step
---@return string?
local function first_try(self, flight)
  local params, taken_unawares = self.params, self.state.surprised
  self.state.surprised = false
  if flight.targets[1].surprised then return "The party slips away unseen." end
  if flight.name ~= "" and comes_up(params.bait) then return "The pursuers stop for the " .. flight.name .. ", and the party gets away." end
  local percent = evasion.chance(params, flight.targets)
  if taken_unawares then percent = game:at("thick_cover") and params.surprised_in_cover or 0 end
  if comes_up(percent) then return "The party gets away." end
end

---Runs a chase, day by day. It returns the line that tells of an escape, or nil if the party is caught.
---@param self Self
---@param pursuers Creature[]
---@return string?
local function pursue(self, pursuers)
  local params = self.params
  game:tell("The party cannot shake them off, and they give chase.")
  for _ = 1, params.longest_chase do
    chase.flee()
    if not game.met or #game.party == 0 or game.pace == 0 then return nil end
    if evasion.rate(pursuers) > game.pace and comes_up(params.catching_up) then return nil end
    if not game.party[1]:ask("They are still behind the party. Run on?", { default = true }) then return nil end
    if comes_up(evasion.chance(params, pursuers)) then return "The party shakes off its pursuers." end
  end
  return "The pursuers give up."
end

---@param foes Creature[]
---@param params table
---@return boolean
local function encircle(foes, params)
  local walkers = 0
  for _, foe in ipairs(foes) do
    if foe:can("moving") and foe.movement > 0 and not foe:is("ridden") then walkers = walkers + 1 end
  end
  return walkers >= params.ring and comes_up(params.surrounding)
end

return osr.ability {
  description = "Terrain: meetings go by the rules of the wilderness. Ranges and movement are in yards, strangers are seen "
    .. "from afar or may surround the party, and getting away goes by the numbers on each side.",
  params = {
    distance = "4d6x10", surprise_distance = "1d4x10", ring = 3, surrounding = 50, mounted = 75, mount = "riding_horse",
    evasion = {
      { fleeing = 1, pursuers = { 1, 2, 4 }, percent = { 50, 70, 90 } },
      { fleeing = 5, pursuers = { 1, 4, 9 }, percent = { 35, 50, 70 } },
      { fleeing = 13, pursuers = { 1, 7, 17 }, percent = { 25, 35, 50 } },
      { fleeing = 25, pursuers = { 1, 11, 31 }, percent = { 10, 25, 35 } },
    },
    twice_as_fast = 25, in_cover = 25, surprised_in_cover = 10, least_chance = 5, bait = 50, catching_up = 50, longest_chase = 6,
  },
  state = { surprised = false, close = false },
  set = { scale = 3 },
  value = {
    pursuit = function(_, zeal)
      if zeal.source:is("aquatic") and not game:at("water") then zeal:multiply(0) end
    end,
  },
  before = {
    distance = function(self, roll)
      self.state.close = roll.name == "surprise"
      if self.state.close then roll:set_dice(self.params.surprise_distance) else roll:set_dice(self.params.distance) end
    end,
  },
  on = {
    muster = function(self, meeting)
      local leader = meeting.source
      if meeting.name ~= "wandering" or leader.monster then return end
      local expert = #leader:find { side = "friends", min_hd = top_basic_level + 1 } > 0
      if expert and comes_up(self.params.mounted) then saddle.provide(meeting.targets, self.params.mount, false) end
    end,
    encounter_start = function(self)
      self.state.surprised = #game.party > 0 and game.party[1].surprised
      local ambush = self.state.surprised and self.state.close -- a group with a distance of its own stays where it is put
      self.state.close = false
      if not ambush or not encircle(game:find { side = "monsters" }, self.params) then return end
      game:tell("They are all around the party.")
      for _, who in ipairs(game:find { side = "party" }) do who:attach("surrounded") end
    end,
  },
  instead = {
    evasion = function(self, flight)
      if game.pace == 0 or #game:find { side = "party", only = "surrounded" } > 0 then
        return game:tell("The party cannot get away.")
      end
      local escape = first_try(self, flight)
      if not escape and (game.met ~= "wandering" or not game.outdoors) then return flight:default() end -- they keep near home
      escape = escape or pursue(self, flight.targets)
      if not game.met then return end
      if escape then
        game:tell(escape)
        game:end_encounter()
      else
        game:tell("The pursuers come up with the party.")
        flight:set(game:roll(self.params.surprise_distance) * game.scale)
      end
    end,
  },
}
