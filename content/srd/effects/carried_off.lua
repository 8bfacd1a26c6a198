---The farthest other area of the level where there is room to fly.
---@return Cell?
local function eyrie()
  local farthest, feet = nil, 0
  for _, cell in ipairs(game.areas) do
    if cell.area ~= game.area and cell:is { "open_sky", "high_ceiling" } and game.cell:distance(cell) > feet then
      farthest, feet = cell, game.cell:distance(cell)
    end
  end
  return farthest
end

return osr.effect {
  description = "Unless it is freed in the next round, the subject is flown to its captor's eyrie, where both wait.",
  kind = "carried_off", stacking = "ignore", ends_on = "battle_end",
  state = { seized = 0 },
  on = {
    round_end = function(flight)
      if game.battle_round == flight.state.seized then return end
      local victim, nest = flight.subject, eyrie()
      local bird = victim.holder
      flight:release()
      if not (bird and bird.able and bird.side == "monsters" and victim.alive and nest) then return end
      game:tell(bird.name .. " flies out of sight with " .. victim.name .. ", toward the " .. game.cell:bearing(nest) .. ".")
      victim:free()
      bird:leave(nest)
      victim:leave(nest)
    end,
  },
}
