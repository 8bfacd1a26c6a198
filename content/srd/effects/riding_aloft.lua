local terrain = osr.import("terrain")

---@param ride Self
local function land_if_lost(ride)
  local craft, pilot = ride.state.craft, ride.source
  if not (craft and pilot and pilot.alive and craft.holder == pilot and pilot.away == ride.subject.away) then ride:release() end
end

return osr.effect {
  extends = "aloft",
  description = "The subject rides something that flies, for as long as its pilot has it.",
  state = { craft = false, rate = 0, parts = {} },
  value = {
    movement = function(ride, rate) rate:set(ride.state.rate) end,
  },
  on = { step = land_if_lost, turn = land_if_lost, items_dropped = land_if_lost, items_given = land_if_lost, finish = terrain.release_parts },
}
