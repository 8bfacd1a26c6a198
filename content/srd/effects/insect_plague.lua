local zone = osr.import("zone")

---@param swarm Self
local function drive_off(swarm)
  for _, who in ipairs(zone.inside(swarm)) do
    if who.hd <= 2 and who:is("character") then
      who:attach { condition = "afraid", duration = "2 rounds", stacking = "refresh" }
    elseif who.hd <= 2 then
      who:escape()
    end
  end
end

return osr.effect {
  description = "On a cell: a zone that its source steers, which blinds those inside it beyond arm's length and routs those of up to 2 Hit Dice.",
  duration = "1 day", concentration = true,
  tags = "zone", state = { low = -30, high = 30 },
  actions = {
    steer = {
      name = "Steer the swarm", by = "source", during = { "encounter", "battle" },
      args = { way = { choices = { "away", "back" } } },
      run = function(swarm, act)
        zone.shift(swarm, zone.forward(act.source) * (act.args.way == "away" and 20 or -20))
        drive_off(swarm)
      end,
    },
  },
  value = {
    sight = function(swarm, look)
      local viewer, other = look.source, look.target
      if (viewer:distance(other) or 0) > 5 and (zone.holds(swarm, viewer) or zone.holds(swarm, other)) then look:multiply(0) end
    end,
    pursuit = function(swarm, zeal)
      if swarm.subject.hd <= 2 and zone.bars(swarm, swarm.subject) then zeal:multiply(0) end
    end,
  },
  before = {
    move = function(swarm, move)
      local entry = zone.entry(swarm, move)
      if entry and move.source.hd <= 2 then move:stop(entry) end
    end,
  },
  on = { start = drive_off, encounter_start = drive_off, move = drive_off },
}
