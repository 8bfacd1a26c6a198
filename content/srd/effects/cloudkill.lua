local zone = osr.import("zone")

---@param who Creature
local function poison(who)
  if not who:can("magic") then return end
  who:damage(1, { type = { "poison", "gas", "magic" } })
  if who.alive and who.hd < 5 then who:apply { save = "death", kill = { "poison", "gas" } } end
end

---@param cloud Self
local function fill(cloud)
  for _, who in ipairs(zone.inside(cloud)) do poison(who) end
end

---On the map it rolls on until a wall or a door stops it.
---@param cloud Self
local function roll_on(cloud)
  local cell, heading = cloud.cell, cloud.state.heading
  for _ = 1, 2 do
    cell = cell:edge(heading).passable and cell:step(heading) or cell
  end
  if cell == cloud.cell then return end
  cell:attach { extends = "cloudkill", duration = cloud.remaining .. " rounds", state = { heading = heading } }
  cloud:release()
end

---@param cloud Self
local function blow_over(cloud) zone.shift(cloud, 10000) end

return osr.effect {
  description = "On a cell: a drifting zone that hurts all inside it each round, and may kill those under 5 Hit Dice.",
  duration = "6 turns", every = "1 round",
  tags = "zone", state = { low = -15, high = 15, drift = 20, heading = "north" },
  on = {
    tick = function(cloud)
      fill(cloud)
      local engaged = cloud.cell == game.cell and game.stance
      if engaged then zone.shift(cloud, cloud.state.drift) elseif (cloud.remaining or 0) > 0 then roll_on(cloud) end
    end,
    step = function(cloud)
      zone.centre(cloud)
      fill(cloud)
    end,
    pursuit = function(cloud)
      for _, foe in ipairs(game:find { side = "monsters" }) do
        if zone.bars(cloud, foe) then poison(foe) end
      end
      blow_over(cloud)
    end,
    encounter_end = blow_over,
  },
}
