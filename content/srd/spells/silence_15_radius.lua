local zone = osr.import("zone")

---@param cell Cell?
---@param centre Creature?
local function hush(cell, centre)
  if not cell then return end
  for _, near in ipairs(cell:reach(centre and centre.position and 0 or 10)) do
    near:attach { extends = "still_silence", state = zone.around(centre, 15) }
  end
end

return osr.spell {
  name = "Silence 15' Radius",
  description = "Smothers all sound in a small area, so that no one there can speak or cast.",
  lists = { cleric = 2 }, range = 180, indiscriminate = true,
  modes = {
    creature = {
      run = function(_, cast)
        local who = cast.target
        if not (who and who.alive) then return end
        if who:save("spells") then hush(game.cell, who) else who:attach("moving_silence") end
      end,
    },
    area = { target = "place", run = function(_, cast) hush(cast.cell, cast.target) end },
  },
}
