local circumstance = osr.import("circumstance")

---@param nose Self
local function scents(nose)
  local lure = nose.params.lure
  return circumstance.any(nose.subject:find { side = "foes" }, function(who)
    if lure == "wounded_in_water" then return circumstance.wounded(who) and game:at("water") and not who:is("aloft") end
    if lure == "wounded" then return circumstance.wounded(who) end
    return who:has(lure)
  end)
end

return osr.ability {
  description = "It cannot be surprised by those who are wounded, wounded_in_water, or carry some kind of item, and it makes straight for them.",
  params = { lure = "wounded" },
  value = {
    surprised = function(nose, chance)
      if scents(nose) then chance:set(0) end
    end,
  },
  on = {
    encounter_start = function(nose)
      local beast = nose.subject
      if beast.side == "monsters" and not beast.in_melee and scents(nose) then
        beast:move(math.floor(beast.movement * game.scale / 3))
      end
    end,
  },
}
