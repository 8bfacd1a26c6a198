-- What geas and quest share.
local compulsion = {}

compulsion.args = { task = { description = "What the subject must do, or shun." } }

---The reverse of such a spell, which may fail against a stronger caster's.
---@param name string
---@param kind string
---@return table
function compulsion.removal(name, kind)
  return {
    name = name,
    run = function(_, cast)
      for _, effect in ipairs(cast.target.effects) do
        local holds = 5 * (effect.level - cast.level)
        if effect:is(kind) and (holds <= 0 or game:roll("1d100") > holds) then effect:release() end
      end
    end,
  }
end

return compulsion
