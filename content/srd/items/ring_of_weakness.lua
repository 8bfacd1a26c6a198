---@param ring Self
local function take_hold(ring)
  ring.state.from = game.round + 6
  ring.item:identify()
  if ring.state.worn_before then ring.item:bind() end
  ring.state.worn_before = true
end

return osr.item {
  name = "Ring of Weakness", magic = "ring", cursed = true,
  description = "A cursed ring that wastes the wearer's strength and will not come off.",
  state = { from = 0, worn_before = false },
  on = { equip = take_hold, spawn = take_hold },
  value = {
    str = function(ring, str)
      if ring.item.stuck and game.round >= ring.state.from then str:set(3) end
    end,
  },
}
