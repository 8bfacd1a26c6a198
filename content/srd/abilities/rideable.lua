local lifting, saddle = osr.import("lifting"), osr.import("saddle")

---@param ability Self
---@param rider Creature
---@return boolean
local function lifts(ability, rider)
  local most = ability.params.lifts
  if most == "by_hd" then return lifting.fits(rider.size, lifting.most(ability.subject)) end
  return lifting.fits(rider.size, most)
end

return osr.ability {
  description = "As an ally it bears a rider, who moves at its rate. A flying mount takes its rider aloft, and `lifts` "
    .. "nobody above a size. With by_hd that is small at 3 Hit Dice, medium at 6, large at 12 and huge at 24.",
  params = { charge = false, flying = false, lifts = "medium" },
  actions = {
    ride = {
      name = "Be ridden", by = "party", during = { "town", "exploring", "encounter" },
      range = "touch", target = { side = "party" },
      allow = function(ability, use)
        local mount, rider = ability.subject, use.target
        if mount.side ~= "party" or not mount.able then return use:refuse("It will not take a rider.") end
        if rider == mount or not ability.params.flying and not rider:is("character") then return use:refuse("They cannot ride it.") end
        if mount:is { "ridden", "riding" } or rider:is { "ridden", "riding" } or not rider.able then
          return use:refuse("They cannot ride it now.")
        end
        if ability.params.flying and not lifts(ability, rider) then use:refuse("It cannot fly with so big a rider.") end
      end,
      run = function(ability, use)
        saddle.up(use.target, ability.subject, ability.params.charge)
        if not ability.params.flying then return end
        for _, who in ipairs { ability.subject, use.target } do who:attach { extends = "aloft", kind = "winged" } end
      end,
    },
  },
}
