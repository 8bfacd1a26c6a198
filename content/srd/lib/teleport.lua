local terrain = osr.import("terrain")

local teleport = {}

---The highest d% rolls that arrive safely, and too high. Town and the party's own cell are known exactly.
---@param to Cell?
---@return integer, integer
local function odds(to)
  if not to or to == game.cell then return 95, 99 end
  if to.walked then return 80, 90 end
  return 50, 75
end

---@param _ Self
---@param cast Request
function teleport.allow(_, cast)
  local to = cast.args.to
  if to == "" and not game.cell then cast:refuse("It needs somewhere to go.") end
  if to ~= "" and (not to.mapped or to.solid) then cast:refuse("The caster does not know that place.") end
end

---@param _ Self
---@param cast Use
function teleport.run(_, cast)
  local who, to = cast.target, cast.args.to ~= "" and cast.args.to or nil
  if not (who and who.alive) or who.side ~= cast.source.side and who:save("spells") then return end
  local safe, high = odds(to)
  local roll = game:roll("1d100")
  if roll > safe then
    local feet = roll <= high and game:roll("1d10") * 10
    local headroom = (not to or to:is("open_sky")) and 100 or to and to:is("high_ceiling") and 30 or 0
    if not feet or feet > headroom then
      game:tell(who.name .. " appears inside solid rock.")
      who:kill { permanent = true, destroys = true }
    elseif not terrain.flies(who) then
      game:tell(who.name .. " appears in mid-air, and falls.")
      terrain.fall(who, feet)
    end
  end
  if who.alive then who:leave(to or "town") end
end

return teleport
