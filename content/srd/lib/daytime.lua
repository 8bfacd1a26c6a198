local daytime = {}

---Whether it is night by the game's calendar, as `game.night` says.
---@return boolean
function daytime.night() return game.night end

return daytime
