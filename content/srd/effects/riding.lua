local charge_run = 60

---@param ride Self
---@return Creature?
local function mount_of(ride)
  local mount = ride.state.mount
  return mount and mount.alive and not mount.away and mount.side == ride.subject.side and mount or nil
end

---@param ride Self
local function keep_seat(ride)
  if not mount_of(ride) then ride:release() end
end

return osr.effect {
  description = "The subject moves at its mount's rate. After a run of 60' on a charger, its lance does double damage and the mount makes no attack.",
  kind = "riding", stacking = "ignore", ends_on = "death",
  state = { mount = false, charge = false, run = 0 },
  actions = { dismount = { name = "Dismount", during = { "town", "exploring", "encounter", "battle" }, phase = "movement", odds = "0%", release = true } },
  allow = {
    cast = function(ride, cast)
      if not cast.item and ride.subject:is("winged") then cast:refuse("No spell can be cast from the back of a flying beast.") end
    end,
  },
  value = {
    attack = function(ride, attack)
      if attack:is("missile") and ride.subject:is("winged") then attack:modify(-4) end
    end,
    movement = function(ride, rate)
      local mount = mount_of(ride)
      if not mount then return end
      local flies = mount:is("aloft") and mount:speed("flying") > 0
      rate:set(not mount:can("moving") and 0 or flies and mount:speed("flying") or mount.movement)
    end,
  },
  before = {
    attack = function(ride, attack)
      local mount = mount_of(ride)
      if not mount or not attack:is("charge") then return end
      local doubled = attack:is("charging") -- the rules double a lance that closes 60' in one round
      if ride.state.charge and ride.state.run >= charge_run then
        if not doubled then attack.damage:multiply(2) end
        mount:forfeit("attacks")
      elseif doubled then
        attack.damage:multiply(0.5)
      end
    end,
  },
  on = {
    move = function(ride, move)
      local mount, feet = mount_of(ride), (move.to - move.from) * (ride.subject.side == "party" and 1 or -1)
      ride.state.run = feet > 0 and ride.state.run + feet or 0
      if mount and mount.position then mount:move(feet) end
    end,
    round_end = function(ride)
      if ride.subject.in_melee then ride.state.run = 0 end
      keep_seat(ride)
    end,
    attack = function(ride) ride.state.run = 0 end,
    battle_end = function(ride) ride.state.run = 0 end,
    step = keep_seat,
    finish = function(ride)
      if ride.state.mount then ride.state.mount:cure("ridden") end
    end,
  },
}
