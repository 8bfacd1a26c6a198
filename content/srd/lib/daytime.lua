local day = 8640

local daytime = {}

---The game begins at dawn, and the second half of each day is night.
---@return boolean
function daytime.night() return game.round % day >= day / 2 end

return daytime
