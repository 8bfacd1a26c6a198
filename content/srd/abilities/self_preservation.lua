local zone = osr.import("zone")

local refusal = "It will not be made to destroy itself."

---@param cast Request
---@return boolean
local function deadly(cast)
  local spell = game:get("spell", cast.spell)
  for _, form in ipairs { spell, type(spell.reverse) == "table" and spell.reverse or nil } do
    local mode = form.modes and form.modes[cast.name] or (form.mode or "cast") == cast.name and form
    if mode and (mode.damage or mode.kill) then return true end
  end
  return false
end

return osr.ability {
  description = "Whoever commands it, it will not strike itself, turn a deadly spell on itself, or walk into a cloud that could kill it.",
  allow = {
    attack = function(_, attack)
      if attack.target == attack.source then attack:refuse(refusal) end
    end,
    use = function(_, use)
      for _, target in ipairs(use.targets) do
        if target == use.source and use:is("harmful") then return use:refuse(refusal) end
      end
    end,
    cast = function(_, cast)
      for _, target in ipairs(cast.targets) do
        if target == cast.source and deadly(cast) then return cast:refuse(refusal) end
      end
    end,
  },
  before = {
    move = function(_, move)
      local cloud = move.source.hd < 5 and game.cell and game.cell:effect("cloudkill")
      local entry = cloud and zone.entry(cloud, move)
      if entry then move:stop(entry + (entry > move.from and -1 or 1)) end
    end,
  },
}
