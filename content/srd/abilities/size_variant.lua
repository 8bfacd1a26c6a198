---Its Hit Dice as a stat block writes them, with more or fewer dice but the same plus and stars.
---@param who Creature
---@param shift integer
---@return string
local function shifted(who, shift)
  local written = tostring(game:get("monster", who.monster).hd)
  return math.max(who.hd + shift, 1) .. string.sub(written, #tostring(who.hd) + 1)
end

return osr.ability {
  description = "When it wanders or is in its lair, each may have its Hit Dice changed by one of some `shifts`, "
    .. "with that shift's percentage of the usual treasure. The group may have any of some `alignments`.",
  params = { percent = 100, shifts = {}, treasure = {}, alignments = {} },
  state = { treasure = 100 },
  on = {
    muster = function(ability, group)
      if group.name ~= "wandering" and group.name ~= "lair" then return end
      local params = ability.params
      local alignment = group.name == "wandering" and game:pick(params.alignments)
      for _, who in ipairs(group.targets) do
        if alignment then who:set { alignment = alignment } end
        if #params.shifts > 0 and who.monster == ability.subject.monster and game:roll("1d100") <= params.percent then
          local which = game:roll("1d" .. #params.shifts)
          who.state.treasure = params.treasure[which] or 100
          if params.shifts[which] ~= 0 then who:become(who.monster, { hd = shifted(who, params.shifts[which]) }) end
        end
      end
    end,
  },
  value = {
    treasure = function(ability, share) share:multiply(ability.subject.state.treasure / 100) end,
  },
}
