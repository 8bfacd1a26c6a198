---@param helm Self
local function convert(helm)
  local wearer, others = helm.subject, {}
  if helm.state.was then return end
  for _, alignment in ipairs { "lawful", "neutral", "chaotic" } do
    if alignment ~= wearer.alignment then table.insert(others, alignment) end
  end
  helm.state.was = wearer.alignment or "neutral"
  wearer:set { alignment = game:pick(others) }
  helm.item:identify()
  helm.item:bind()
end

return osr.item {
  name = "Helm of Alignment Changing", magic = "misc", tags = "worn", looks = "Helm",
  description = "It remakes the wearer's loyalties, and stays on until the curse is lifted.",
  state = { was = false },
  on = {
    equip = convert,
    spawn = convert,
    curse_lifted = function(helm)
      if helm.item.stuck or not helm.state.was then return end
      helm.subject:set { alignment = helm.state.was }
      helm.state.was = false
    end,
  },
}
