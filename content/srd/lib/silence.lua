local zone = osr.import("zone")

local silence = {}

---Whether a creature is where no sound can be made.
---@param who Creature
---@return boolean
function silence.holds(who)
  for _, effect in ipairs(game.effects) do
    if effect:is("silence") and zone.holds(effect, who) then return true end
  end
  return who:is("silenced") or #who:find { only = "silence", within = 15 } > 0
end

---@param _ Self
---@param request Request
local function hush(_, request)
  if request.source and silence.holds(request.source) then request:refuse("No sound can be made there.") end
end

---The `allow` hooks of a silence.
silence.allow = {
  cast = hush,
  ---@param self Self
  ---@param use Request
  use = function(self, use)
    local read_aloud = use:is("scroll") and not use:is { "treasure_map", "cursed_scroll" }
    if read_aloud then hush(self, use) end
  end,
  ---@param self Self
  ---@param command Request
  command = function(self, command)
    if command.name == "parley" then hush(self, command) end
  end,
  ---@param self Self
  ---@param aim Request
  targeted = function(self, aim)
    if aim:is("sound") then hush(self, aim) end
  end,
}

return silence
