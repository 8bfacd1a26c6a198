---@param metal Self
---@return table
local function goods(metal)
  if metal.state.what == "gold" then return { gp = metal.state.count } end
  local items = {}
  for i = 1, metal.state.count do items[i] = metal.state.what end
  return { item = items }
end

return osr.effect {
  description = "The subject has some gold coins or iron things, and loses as many when this ends.",
  kind = "conjured_metal",
  state = { what = "gold", count = 1 },
  on = {
    start = function(metal) metal.subject:gain(goods(metal)) end,
    finish = function(metal) metal.subject:lose(goods(metal)) end,
  },
}
