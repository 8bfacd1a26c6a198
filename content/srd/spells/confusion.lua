---@param who Creature
---@param creatures Creature[]
---@return boolean
local function is_among(who, creatures)
  for _, other in ipairs(creatures) do
    if other.id == who.id then return true end
  end
  return false
end

return osr.spell {
  name = "Confusion",
  description = "Muddles a crowd, so that each may strike a foe, strike a friend or stand idle.",
  lists = { magic_user = 4 }, mode = "confuse", range = 120,
  target = { area = "30' radius", count = "3d6" },
  effect = {
    condition = "confused", duration = "12 rounds", stacking = "refresh",
    before = {
      act = function(effect, act)
        local who = effect.subject
        local may_save = is_among(who, who:find { min_hd = "2+" })
        if may_save and who:save("spells") then return end
        local roll, victims = game:roll("2d6"), {}
        if roll <= 5 or roll >= 9 then
          local casters_side = effect.source and effect.source.side or "foes"
          for _, other in ipairs(who:find { side = roll <= 5 and casters_side or "friends" }) do
            if other.id ~= who.id then table.insert(victims, other) end
          end
        end
        local victim = game:pick(victims)
        act:choose(victim and { action = "attack", targets = { victim }, move = "close" } or { action = "hold" })
      end,
    },
  },
}
