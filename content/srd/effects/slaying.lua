---@param hunt Self
local function leave_if_done(hunt)
  local quarry = hunt.state.quarry
  if not (quarry and quarry.alive) then hunt.subject:remove() end
end

return osr.effect {
  extends = "hunting",
  description = "The subject hunts its quarry, and is gone once that is dead.",
  on = { block_end = leave_if_done, round_end = leave_if_done },
}
