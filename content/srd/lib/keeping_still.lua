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

---The players see the attempt, and not how it went. Strangers who come upon nobody but the hidden go by.
---@param who Creature
---@param skill string
function keeping_still.hide(who, skill)
  who:attach("keeping_still")
  -- A failure leaves a secret effect too, since the players' events do not name an entry that has made one.
  local result = { extends = "keeping_still", secret = true }
  if who:check(skill) then
    result.prevents = "being_seen"
    result.allow = { notice = { when = { only = "presence" }, refuse = "They are hidden." } }
  end
  who:attach(result)
end

---@param use Use
function keeping_still.run(_, use)
  local who, wooded = use.source, game:at("vegetation")
  game:tell(who.name .. (wooded and " slips into the undergrowth" or " finds some cover") .. ", and keeps still.")
  keeping_still.hide(who, wooded and "hide_in_woods" or "hide_in_dungeon")
end

return keeping_still
