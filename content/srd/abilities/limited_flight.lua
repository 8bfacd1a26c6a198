---Says why it cannot take off now, if it cannot.
---@param flight Self
---@return string?
local function hindrance(flight)
  if flight.subject:is("aloft") then return "It is in the air already." end
  if flight.subject:is("winded") then return "It must rest first." end
  if flight.params.from and not game:at(flight.params.from) then return "It cannot take off from here." end
end

---@param flight Self
local function take_off(flight)
  flight.subject:attach { extends = "brief_flight", duration = flight.params.lasts, state = { rest = flight.params.rest } }
end

return osr.ability {
  description = "It flies for a short time and must then rest. It may need some terrain to take off `from`.",
  params = { lasts = "3 turns", rest = "1 turn", from = false },
  on = {
    encounter_start = function(flight)
      local who = flight.subject
      if who.side ~= "party" and who:can("moving") and not hindrance(flight) then take_off(flight) end
    end,
  },
  action = {
    name = "Take wing", during = { "exploring", "encounter", "battle" }, phase = "movement", odds = "1 in 6",
    allow = function(flight, use)
      local reason = hindrance(flight)
      if reason then use:refuse(reason) end
    end,
    run = take_off,
  },
}
