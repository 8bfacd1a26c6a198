local daytime, travel = osr.import("daytime"), osr.import("travel")

local turns_in_an_hour = 6
local a_hair = 1e-6 -- so that thirds add up

---The turns that it takes to reach the next hex.
---@param self Self
---@param hex Hex
---@return number
local function crossing(self, hex)
  local miles_a_day = game.pace / 5
  if travel.flying() then
    miles_a_day = 2 * miles_a_day
  elseif game.hex:road_to(hex) then
    miles_a_day = miles_a_day * travel.speed(hex) * self.params.road_percent / 100
  else
    miles_a_day = miles_a_day * travel.speed(hex)
  end
  return hex.miles / miles_a_day * self.params.hours * turns_in_an_hour
end

---The turns of marching that the party has left in it today.
---@param self Self
---@return number
local function turns_left(self)
  if daytime.night() then return 0 end
  local turns = self.params.hours * turns_in_an_hour
  if game.party[1]:is("forced_march") then turns = turns * 1.5 end
  return turns - self.state.marched
end

---@param self Self
local function begin_day(self)
  if self.state.day == game.day then return end
  self.state.day, self.state.marched, self.state.veer = game.day, 0, false
  if not travel.flying() and game:roll("1d6") <= self.params.foraging then
    local days = game:roll("1d6")
    game:tell("Along the way the party gathers a day's food for " .. days .. ".")
    travel.share_food(self.params.food, days)
  end
end

---Makes the day's roll for straying, once the party leaves the beaten track. It returns false if the party has
---just learned that it is lost.
---@param self Self
---@param hex Hex The next one.
---@param goal Hex
---@return boolean
local function set_course(self, hex, goal)
  local in_view = goal:is("landmark") and game.hex:distance(goal) * goal.miles <= self.params.landmark_miles
  local guided = travel.guided(hex) or in_view
  if not guided and self.state.veer then return true end
  if guided then
    self.state.veer = self.state.veer and 0
  elseif game:roll("1d6") <= (game.astray or game.hex).straying then
    self.state.veer = game:pick { -1, 1 }
    return true
  else
    self.state.veer = 0
  end
  local was_lost = game.astray ~= nil
  game:find_way()
  return not was_lost
end

---Walks toward the next hex, an hour at a time. What is done by nightfall counts on the next day.
---@param self Self
---@param hex Hex
---@return boolean reached
local function walk(self, hex)
  local state, from = self.state, game.adventure .. ":" .. (game.astray or game.hex).id
  if state.from ~= from then state.from, state.walked = from, 0 end
  while travel.undisturbed() do
    local to_go, before = crossing(self, hex) - state.walked, state.marched
    if to_go <= a_hair then return true end
    local stint = math.min(to_go, turns_left(self), turns_in_an_hour)
    if stint <= a_hair then return false end
    state.marched, state.walked = before + stint, state.walked + stint
    local turns = math.ceil(state.marched - a_hair) - math.ceil(before - a_hair)
    if turns > 0 then game:pass_time(turns .. " turns") end
  end
  return false
end

---Tells how far off the next hex is, so that a day in a wide one does not seem wasted.
---@param self Self
---@param hex Hex
local function tell_progress(self, hex)
  local miles = math.ceil(hex.miles * (1 - self.state.walked / crossing(self, hex)) - a_hair)
  game:tell("The next hex is still " .. (miles == 1 and "a mile" or miles .. " miles") .. " off.")
end

---Marches for what is left of the day. It returns true if the party has done that and no more.
---@param self Self
---@param goal Hex
---@return boolean
local function march(self, goal)
  if not daytime.night() then begin_day(self) end
  local route, start = {}, game.hex
  while game.hex ~= goal and game.pace > 0 do
    if turns_left(self) <= a_hair then return true end
    if #route <= 1 then route = travel.route(goal, self.params.road_percent) end -- its last hex may have been a guess
    local hex = table.remove(route, 1)
    if not hex then game:tell("The party can find no way on.") end
    if not hex or travel.barred(hex) or not set_course(self, hex, goal) then return false end
    if not walk(self, hex) then
      if travel.undisturbed() and game.hex == start and game.pace > 0 then tell_progress(self, hex) end
      return travel.undisturbed()
    end
    local really = travel.really(hex, self.state.veer or 0)
    self.state.from = false
    if not really then
      game:find_way()
      return false
    end
    local quiet = game:enter_hex(hex, really)
    if not game.astray then self.state.veer = self.state.veer and 0 end
    if not quiet then return false end
  end
  return false
end

return osr.ability {
  description = "The rules of a day's travel: miles, straying, foraging and camp.",
  priority = -1, -- a house rule can take the step over
  tags = { "wilderness", "open_sky" },
  light = 300,
  params = {
    hours = 8, road_percent = 150, landmark_miles = 18, foraging = 1, food = "rations_standard",
    checks_per_day = 1, days_before_rest = 6,
  },
  abilities = {
    open_country = true,
    wilderness_monsters = { checks_per_day = "$checks_per_day" },
    weekly_rest = { days = "$days_before_rest" },
  },
  state = { day = -1, marched = 0, veer = false, from = false, walked = 0 },
  allow = {
    travel = function(self, trip)
      if #travel.route(trip.to, self.params.road_percent) == 0 then trip:refuse("There is no way there on foot.", "travel.no_way") end
    end,
  },
  on = {
    setting_out = function(self)
      if not daytime.night() and (self.state.day ~= game.day or turns_left(self) > a_hair) then return end
      game:tell("The party will set out in the morning.")
      travel.await_dawn()
    end,
  },
  instead = {
    travel = function(self, trip)
      if not march(self, trip.to) or not travel.camp() then return end
      local nearly_there = game.hex:distance(trip.to) == 1 and not game.party[1]:is("spent")
      if nearly_there and march(self, trip.to) then travel.camp() end
    end,
  },
}
