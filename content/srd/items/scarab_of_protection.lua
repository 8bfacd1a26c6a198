---Spends a charge, if there is one.
---@param scarab Self
---@return boolean
local function absorbs(scarab)
  if not scarab.item:spend("charges") then return false end
  scarab.item:identify()
  game:tell(scarab.subject.name .. "'s scarab drinks in the evil.")
  return true
end

return osr.item {
  name = "Scarab of Protection", magic = "misc", tags = "worn", looks = "Scarab", charges = "2d6", carried = true,
  description = "Soaks up curses and the finger of death, until its power is spent.",
  before = {
    targeted = function(scarab, aim)
      local finger_of_death = aim.spell == "raise_dead" and aim.name == "kill"
      if (finger_of_death or aim:is("cursed_scroll")) and absorbs(scarab) then aim:cancel() end
    end,
  },
  on = {
    effect_attached = function(scarab, attached)
      local effects = scarab.subject.effects
      local newest = effects[#effects]
      if newest and newest.kind == attached.kind and newest:is("curse") and absorbs(scarab) then newest:release() end
    end,
    curse_revealed = function(scarab, revealed)
      for _, item in ipairs(scarab.subject.items) do
        if item.stuck and item.id == revealed.template_id and not item:is("scroll") and absorbs(scarab) then item:unbind() end
      end
    end,
  },
}
