local capacity, usual_load = 5000, 1600

---How much of a load is on the disc.
---@param disc Self
---@param load integer
---@return integer
local function borne(disc, load) return math.max(0, math.min(capacity, load - disc.state.own)) end

return osr.spell {
  name = "Floating Disc",
  description = "An unseen platter that trails after the caster, and carries whatever more they take up.",
  lists = { magic_user = 1 }, target = "self",
  effect = {
    duration = "6 turns", stacking = "refresh",
    state = { own = 1000000 },
    value = {
      load = function(disc, load) load:modify(-borne(disc, load.value)) end,
    },
    on = {
      start = function(disc) disc.state.own = math.min(disc.subject.load, usual_load) end,
      finish = function(disc)
        if not disc.subject.away then disc.subject:shed(borne(disc, disc.subject.load)) end
      end,
    },
  },
}
