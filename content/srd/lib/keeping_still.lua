-- A halfling's way of hiding, which is both a command and a battle action.
local circumstance = osr.import("circumstance")
local keeping_still = {}

---@param use Request
function keeping_still.allow(_, use)
  local who = use.source
  if who:is("keeping_still") then return use:refuse(who.name .. " is keeping still already.") end
  if who.in_melee then return use:refuse("Nobody can hide in a melee.") end
  if game:at { "vegetation", "cover" } then return end
  if not game.cell or circumstance.holds("daylight", who) then use:refuse("There is no cover here, and no shadow.") end
end

---The players see the attempt, and not how it went.
---@param use Use
function keeping_still.run(_, use)
  local who, wooded = use.source, game:at("vegetation")
  game:tell(who.name .. (wooded and " slips into the undergrowth" or " finds some cover") .. ", and keeps still.")
  who:attach("keeping_still")
  -- A failure leaves a secret effect too, since the players' events do not name an entry that has made one.
  local result = { extends = "keeping_still", secret = true }
  if who:check(wooded and "hide_in_woods" or "hide_in_dungeon") then result.prevents = "being_seen" end
  who:attach(result)
end

return keeping_still
