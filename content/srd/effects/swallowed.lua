---@param who Creature
---@param weapon string
local function wields(who, weapon)
  for _, item in ipairs(who.wielded) do
    if item:is(weapon) then return true end
  end
  return false
end

return osr.effect {
  description = "The subject is in a monster's belly: hurt each round, at -4 to hit and only with a blade, and digested six turns after it dies.",
  kind = "swallowed",
  state = { damage = "1d6", weapon = "edged", drowns_after = 0 },
  modify = { attack = -4 },
  allow = {
    attack = function(belly, attack)
      local who, weapon = belly.subject, belly.state.weapon
      local armed = attack.item and attack.item:is(weapon) and attack:is("melee") or not attack.item and (who.monster or wields(who, weapon))
      if not armed then attack:refuse(weapon == "edged" and "Only a blade is of use in here." or "There is no room for that weapon in here.") end
    end,
  },
  on = {
    round_end = function(belly)
      local who, drowns = belly.subject, belly.state.drowns_after
      if not who.alive or belly.age == 0 then return end
      if not who.holder then return belly:release() end
      who:damage(belly.state.damage)
      if who.alive and drowns > 0 and belly.age >= drowns and not who:is("breathes_water") then who:kill() end
    end,
    -- A monster that is driven off spits out the living. One that the party runs from does not.
    battle_end = function(belly, ending)
      if not belly.subject.alive then return end
      if ending.name == "fled" then belly.subject:kill() else belly:release() end
    end,
    death = function(belly) belly:last("6 turns") end,
    expire = function(belly)
      if not belly.subject.alive then belly.subject:kill { permanent = true } end
    end,
    turn = function(belly)
      if belly.subject.alive and not belly.subject.holder then belly:release() end
    end,
    finish = function(belly) belly.subject:free() end,
  },
}
