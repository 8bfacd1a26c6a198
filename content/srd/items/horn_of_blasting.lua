local silence = osr.import("silence")

---@param horn Self
---@param use Request
local function ready(horn, use)
  if game.round < horn.item.state.ready_at then use:refuse("It sounds only once a turn.") end
  if silence.holds(use.source) then use:refuse("No sound can be made there.") end
end

return osr.item {
  name = "Horn of Blasting",
  description = "Its note wounds and deafens those in front of it, and shakes down doors and walls.",
  magic = "misc", looks = "Horn", tags = "sound",
  state = { ready_at = 0 },
  powers = {
    blast = {
      target = { area = "100' cone" }, allow = ready, damage = "2d6",
      run = function(horn, use)
        horn.item.state.ready_at = game.round + 60
        if use.target and use.target.alive then use.target:apply { save = "spells", effect = { extends = "deaf", duration = "1 turn" } } end
      end,
    },
    breach = {
      range = 100, target = "edge", allow = ready,
      run = function(horn, use)
        horn.item.state.ready_at = game.round + 60
        local edge = use.edge
        if edge.kind == "open" or #edge.cells < 2 then return end
        local cracks = edge:effect("blasted") or edge:attach { tags = "blasted", state = { blasts = 0 } }
        if not cracks then return end
        cracks.state.blasts = cracks.state.blasts + 1
        if edge.found or cracks.state.blasts >= 3 then
          cracks:release()
          edge:attach { passage = "open" }
          game:tell("It bursts apart.")
        end
      end,
    },
  },
}
