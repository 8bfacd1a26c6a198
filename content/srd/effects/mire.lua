local terrain = osr.import("terrain")
local zone = osr.import("zone")

return osr.effect {
  description = "On a cell: a zone of mud, which is crossed at a tenth of the usual speed.",
  tags = { "mud", "zone" },
  state = { low = -25, high = 25 },
  value = {
    movement = function(mire, rate)
      if zone.holds(mire, mire.subject) and not terrain.flies(mire.subject) then rate:multiply(0.1) end
    end,
  },
  before = {
    move = function(mire, move)
      local entry = zone.entry(mire, move)
      if entry and not terrain.flies(move.source) then move:stop(entry) end
    end,
  },
  on = { step = zone.centre },
}
