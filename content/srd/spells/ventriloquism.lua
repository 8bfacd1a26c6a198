---Whether those whom the party meets here can hear the decoy.
---@param voice Self
---@return boolean
local function heard(voice)
  local decoy = voice.state.decoy
  return decoy and game.cell ~= nil and game.cell:distance(decoy) <= 60 and not (game:at("silenced") or decoy:is("silenced"))
end

return osr.spell {
  name = "Ventriloquism",
  description = "Throws the caster's voice to another spot nearby.",
  lists = { magic_user = 1 },
  effect = {
    duration = "2 turns", stacking = "refresh", state = { decoy = false },
    action = {
      name = "Throw the voice", during = "exploring", range = 60, target = "cell",
      run = function(voice, use)
        voice.state.decoy = use.cell
        game:tell(use.source.name .. "'s voice sounds from elsewhere.")
      end,
    },
    value = {
      noticed = function(voice, noticed) if heard(voice) then noticed:set(0) end end,
      surprise = function(voice, chance) if heard(voice) then chance:improve(3) end end,
    },
    on = { encounter_start = function(voice) if heard(voice) then voice.state.decoy = false end end },
  },
}
