local travel = osr.import("travel")

local hours_in_a_day = 24

---The chance in 6 of monsters where the party really is, and their table.
---@param self Self
---@return integer, string
local function country(self)
  if travel.flying() then return self.params.aerial_chance, self.params.aerial_table end
  local hex = game.astray or game.hex
  return hex.monsters, hex.encounters
end

return osr.ability {
  description = "Outdoors, monsters are rolled for once a day or more. They come at any hour, and miss a party that is indoors then.",
  params = { checks_per_day = 1, aerial_chance = 2, aerial_table = "aerial" },
  state = { watch = -1, due = false },
  on = {
    hour_outdoors = function(self)
      local hour, checks = math.floor(game.round / travel.hour), self.params.checks_per_day
      local watch = math.floor((hour - 1) * checks / hours_in_a_day)
      local chance, monsters = country(self)
      if checks > 0 and watch ~= self.state.watch then
        local first, last = math.ceil(watch * hours_in_a_day / checks), math.ceil((watch + 1) * hours_in_a_day / checks)
        self.state.watch, self.state.due = watch, false
        if game:roll("1d6") <= chance then self.state.due = first + game:roll("1d" .. math.max(last - first, 1)) end
      end
      if self.state.due == hour and not game.met then game:encounter { table = monsters } end
    end,
  },
}
