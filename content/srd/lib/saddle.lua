-- Riders and their mounts.
local saddle = {}

local most_mounts = 100 -- the limit on one group

---@param rider Creature
---@param mount Creature
---@param charge boolean whether the mount can carry a lance charge
function saddle.up(rider, mount, charge)
  rider:attach { extends = "riding", state = { mount = mount, charge = charge } }
  mount:attach { extends = "ridden", state = { rider = rider } }
end

---Brings in a mount under each of some riders. In a great host the rest go on foot.
---@param riders Creature[]
---@param monster string
---@param charge boolean
function saddle.provide(riders, monster, charge)
  if #riders == 0 then return end
  for i, mount in ipairs(riders[1]:spawn { monster = monster, count = math.min(#riders, most_mounts), side = "friends" }) do
    saddle.up(riders[i], mount, charge)
  end
end

return saddle
