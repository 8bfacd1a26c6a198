local circumstance = osr.import("circumstance")

---@param spirit Self
local function roused(spirit)
  local beast, friend = spirit.subject, spirit.params.with
  if friend then return #beast:find { side = "friends", only = friend } > 0 end
  return circumstance.holds(spirit.params.when, beast)
end

return osr.ability {
  description = "Its morale is another score when some circumstance holds, or while it is with a certain friend.",
  params = { score = 12, when = "always", with = false },
  value = {
    morale = function(spirit, morale)
      if roused(spirit) then morale:set(spirit.params.score) end
    end,
  },
}
