local silence = osr.import("silence")

---A morale check at -2, or for one with no morale a save against spells.
---@param who Creature
---@return boolean
local function stands(who)
  if who.morale == 0 then return who:save("spells", { magical = true }) end
  return who.morale == 12 or game:roll("2d6") <= who.morale - 2
end

return osr.item {
  name = "Drums of Panic", magic = "misc", looks = "Drums",
  description = "Their thunder puts creatures to flight far and wide, but spares those beside the drummer.",
  use = {
    allow = function(_, use)
      if silence.holds(use.source) then use:refuse("No sound can be made there.") end
    end,
    run = function(_, use)
      for _, who in ipairs(use.source:find { within = 240, except = "undead" }) do
        local hears = use.source:distance(who) > 10 and not who:is("deaf")
        if hears and not stands(who) then who:attach { condition = "afraid", duration = "30 rounds" } end
      end
    end,
  },
}
