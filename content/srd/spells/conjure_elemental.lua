local elemental = osr.import("elemental")

local day = 8640

-- Air and earth are everywhere.
local sources = { water = "water", fire = { "flames", "burning_oil_pool", "wall_of_fire" } }

---@param element string
---@return boolean
local function is_at_hand(element)
  if not sources[element] then return true end
  for _, cell in ipairs(game.cell and game.cell:reach(240) or {}) do
    if cell:is(sources[element]) then return true end
  end
  return false
end

return osr.spell {
  name = "Conjure Elemental",
  description = "Calls up a mighty elemental, which turns on the caster if their attention slips.",
  lists = { magic_user = 5 },
  args = { element = { choices = { "air", "earth", "fire", "water" }, default = "air" } },
  state = { air = 0, earth = 0, fire = 0, water = 0 }, -- when each plane will next answer a caster
  allow = function(_, cast)
    local element = cast.args.element
    if game.round < cast.source.state[element] then cast:refuse("That plane answers only once a day.") end
    if not is_at_hand(element) then cast:refuse("There is too little " .. element .. " here.") end
  end,
  run = function(_, cast)
    cast.source.state[cast.args.element] = game.round + day
    elemental.conjure(cast.source, cast.args.element .. "_elemental_greater")
  end,
}
