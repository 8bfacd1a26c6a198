local travel = osr.import("travel")

---The whole watches that it takes to reach the next hex. A day's miles are made in two.
---@param hex Hex
---@return integer
local function cost(hex)
  local miles_a_watch = game.pace / 10 * hex.speed
  if game.hex:road_to(hex) then miles_a_watch = miles_a_watch * 1.5 end
  return math.ceil(hex.miles / miles_a_watch - 0.001)
end

---Passes a watch, and rolls for monsters at its end.
---@param self Self
local function pass_watch(self)
  game:pass_time(self.params.watch)
  local here = game.astray or game.hex
  if travel.undisturbed() and game:roll("1d" .. self.params.monster_die) <= here.monsters then
    game:encounter { table = here.encounters }
  end
end

---Rolls for the way: 0 if the party keeps it, or else a sixth of a turn to one side.
---@param hex Hex
---@return integer
local function veer(hex)
  if travel.guided(hex) or game:roll("1d6") > (game.astray or game.hex).straying then return 0 end
  return game:pick { -1, 1 }
end

---Spends a watch on the way to the next hex. It returns false if the journey should stop there.
---@param self Self
---@param hex Hex
---@return boolean
local function march(self, hex)
  local state, leg = self.state, game.adventure .. ":" .. game.hex.id .. "-" .. hex.id
  if state.leg ~= leg then state.leg, state.walked, state.veer = leg, 0, 0 end
  local turn = veer(hex)
  if turn ~= 0 then state.veer = turn end
  state.walked, state.awake = state.walked + 1, state.awake + 1
  pass_watch(self)
  if not travel.undisturbed() then return false end
  if state.walked < cost(hex) then return true end
  state.leg = ""
  return game:enter_hex(hex, travel.really(hex, state.veer) or game.astray)
end

return osr.ability {
  description = "Travel by watches. A hex costs whole watches, each has a roll for the way and for monsters, and one in six is slept.",
  params = { watch = "4 hours", watches_awake = 5, monster_die = 12 },
  tags = { "wilderness", "open_sky" },
  light = 300,
  abilities = "open_country",
  state = { leg = "", walked = 0, veer = 0, awake = 0 },
  allow = {
    travel = function(_, trip)
      if #travel.route(trip.to, 150) == 0 then trip:refuse("There is no way there on foot.") end
    end,
  },
  instead = {
    travel = function(self, trip)
      while game.hex ~= trip.to and game.pace > 0 do
        if self.state.awake >= self.params.watches_awake then
          game:tell("The party sleeps for a watch.")
          self.state.awake = 0
          return pass_watch(self)
        end
        local hex = travel.route(trip.to, 150)[1]
        if not hex or travel.barred(hex) or not march(self, hex) then return end
      end
    end,
  },
  on = {
    rest = function(self, rest)
      if rest.name ~= "turn" then self.state.awake = 0 end
    end,
  },
}
