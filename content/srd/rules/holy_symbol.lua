---@param rule Self
---@param request Request
local function need_symbol(rule, request)
  local who = request.source
  if not (who and who:is("character") and who:is(rule.params.only)) or who:has("holy_symbol") then return end
  request:refuse(who.name .. " has no holy symbol.")
end

---@param rule Self
---@param request Request
local function need_symbol_to_turn(rule, request)
  if request.name == "turn_undead" then need_symbol(rule, request) end
end

return osr.rule {
  name = "Holy Symbols",
  description = "A cleric with no holy symbol can neither cast a memorized spell nor turn the undead.",
  enabled = false,
  params = { only = "cleric" },
  allow = {
    command = need_symbol_to_turn,
    action = need_symbol_to_turn,
    cast = function(rule, cast)
      if not cast.item then need_symbol(rule, cast) end
    end,
  },
}
