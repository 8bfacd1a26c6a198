local findings = osr.import("findings")
local scrying = osr.import("scrying")
local survey = osr.import("survey")
local x_ray = osr.import("x_ray")

---@return integer
local function turn() return math.floor(game.round / 60) end

---@param ring Self
---@param use Request
local function once_a_turn(ring, use)
  if ring.state.turn == turn() then use:refuse("The ring works only once a turn.") end
end

return osr.item {
  name = "Ring of X-Ray Vision",
  description = "By standing still, the wearer can peer through walls, though not through lead or gold.",
  magic = "ring",
  tier = "information",
  state = { turn = -1 },
  powers = {
    look = {
      name = "Look through a wall", args = survey.facing, allow = once_a_turn,
      run = function(ring, use)
        ring.state.turn = turn()
        findings.tell(x_ray.look(use.source, use.args.direction), "Nothing of note shows that way.")
      end,
    },
    search = {
      name = "Search",
      allow = function(ring, use)
        once_a_turn(ring, use)
        scrying.needs_calm(ring, use)
      end,
      run = function(ring, use)
        ring.state.turn = turn()
        if scrying.focus(use.source) then findings.tell(x_ray.search(use.source), "Nothing is hidden here.") end
      end,
    },
  },
}
