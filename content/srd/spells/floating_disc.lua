local capacity, usual_load = 5000, 1600

---How much of a load is on the disc.
---@param disc Self
---@param load integer
---@return integer
local function borne(disc, load) return math.max(0, math.min(capacity, load - disc.state.own)) end

---Takes what the caster has parted with off their own back first, so that the disc bears it if it is taken up again.
---@param disc Self
local function reckon(disc)
  local state = disc.state
  state.weighing = true
  local whole = disc.subject.load
  state.weighing = false
  state.own, state.whole = math.max(state.own - math.max(state.whole - whole, 0), 0), whole
end

return osr.spell {
  name = "Floating Disc",
  description = "An unseen platter that trails after the caster, and carries whatever more they take up.",
  lists = { magic_user = 1 }, target = "self",
  effect = {
    duration = "6 turns", stacking = "refresh",
    state = { own = 1000000, whole = 0, weighing = false },
    value = {
      load = function(disc, load)
        if not disc.state.weighing then load:modify(-borne(disc, load.value)) end
      end,
    },
    on = {
      start = function(disc)
        disc.state.whole = disc.subject.load
        disc.state.own = math.min(disc.state.whole, usual_load)
      end,
      sense = reckon,
      finish = function(disc)
        if not disc.subject.away then disc.subject:shed(borne(disc, disc.subject.load)) end
      end,
    },
  },
}
