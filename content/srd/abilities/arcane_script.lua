---@param script Self
---@param reader Creature
---@return boolean
local function has_read(script, reader) return script.state.readers[reader.id] == true end

return osr.ability {
  description = "An arcane caster can use this scroll only after seeing it with read magic.",
  state = { readers = {} },
  allow = {
    cast = function(script, cast)
      local reader = cast.source
      if cast.item ~= script.item or script.item.spell_kind ~= "arcane" or not reader:is("arcane") then return end
      if not (reader:is("read_magic") or has_read(script, reader)) then cast:refuse("The script means nothing without read magic.") end
    end,
  },
  on = {
    sense = function(script)
      if script.subject.side ~= "party" or game.cell and not game.lit then return end
      for _, reader in ipairs(game:find { side = "party", only = "read_magic" }) do
        if not has_read(script, reader) then script.state.readers[reader.id] = true end
      end
    end,
  },
}
