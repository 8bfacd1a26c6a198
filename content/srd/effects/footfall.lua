---@return boolean
local function all_silent()
  for _, member in ipairs(game.party) do
    if not member:is("silent_footfall") then return false end
  end
  return true
end

return osr.effect {
  description = "If it is silent, strangers notice neither the subject nor their thefts. A party that is all silent surprises them.",
  kind = "footfall", secret = true, ends_on = { "attack", "cast", "battle_start", "death" },
  allow = {
    notice = function(self, notice)
      if self.subject:is("silent_footfall") then notice:refuse("They are not heard.") end
    end,
  },
  value = {
    noticed = function(_, noticed)
      if all_silent() then noticed:set(0) end
    end,
    surprise = function(_, chance)
      if all_silent() then chance:set(6) end
    end,
  },
}
