---How many times its least team a vehicle has: 0, 1 or 2. All that go along get their least, and then the oldest get the rest.
---@param vehicle Holding
---@return integer
local function teams(vehicle)
  local spare, train = 0, {}
  for kind, strength in pairs(vehicle.params.pulled_by) do
    spare = spare + strength * #game:find { side = "party", only = kind }
  end
  for _, other in ipairs(game:holdings("cart")) do
    if other == vehicle or other.place == "party" then train[#train + 1], spare = other, spare - other.params.team end
  end
  if spare < 0 then return 0 end
  for _, other in ipairs(train) do
    if spare >= other.params.team then
      if other == vehicle then return 2 end
      spare = spare - other.params.team
    end
  end
  return 1
end

---@param vehicle Holding
---@return string?
local function stuck(vehicle)
  if teams(vehicle) < 1 then return vehicle.name .. " has too few animals to pull it." end
  if vehicle.load > vehicle.capacity then return vehicle.name .. " is too heavy for its team." end
end

local journeys = { travel = true, enter_dungeon = true, travel_to_town = true, go_outside = true }

return osr.holding {
  name = "Cart", description = "Two wheels, behind a draft horse or two mules. Twice the team hauls twice the load.",
  capacity = 4000,
  params = {
    team = 2, pulled_by = { mule = 1, draft_horse = 2 }, -- the least team, and what each animal counts for
    doubled = 8000, -- its capacity behind twice that team
    movement = 60, ac = 9, hull = "1d4",
  },
  state = { hull = 0 },
  show = { sheet = { Hull = "{hull}" } },
  on = { start = function(cart) cart.state.hull = game:roll(cart.params.hull) end },
  value = {
    movement = function(cart, rate)
      local on_the_road = cart.holding.place == "party" and game.outdoors and game.mode == "exploring"
      if on_the_road and rate.value > cart.params.movement then rate:set(cart.params.movement) end
    end,
    capacity = function(cart, capacity)
      if cart.holding.at_hand and teams(cart.holding) >= 2 then capacity:set(cart.params.doubled) end
    end,
  },
  allow = {
    command = function(cart, command)
      local why = journeys[command.name] and cart.holding.place == "party" and stuck(cart.holding)
      if why then command:refuse(why .. " It can be left here.") end
    end,
  },
  actions = {
    hitch = {
      name = "Take along",
      allow = function(cart, request)
        if cart.holding.place == "party" then return request:refuse("It is with the party already.") end
        local why = stuck(cart.holding)
        if why then request:refuse(why) end
      end,
      run = function(cart) cart.holding:move("party") end,
    },
    park = {
      name = "Leave here",
      allow = function(cart, request)
        if cart.holding.place ~= "party" then request:refuse("It stands here already.") end
      end,
      run = function(cart) cart.holding:move("here") end,
    },
  },
}
