---@return string
local function here() return game.cell and game.cell.id or "town" end

return osr.effect {
  name = "Keeping still",
  description = "The subject hides, until they move, strike or busy themselves.",
  kind = "keeping_still",
  ends_on = { "step", "move", "attack", "cast", "power", "use", "equip", "encounter_end", "death" },
  state = { at = "" },
  on = {
    start = function(hiding) hiding.state.at = here() end,
    sense = function(hiding) -- the party can leave a place without a step
      if hiding.state.at ~= here() then hiding:release() end
    end,
    door = { release = true },
    item_acquired = { release = true },
    search_completed = { release = true },
  },
}
