local crowd = 30

return osr.ability {
  description = "A blow that cannot harm it breaks off 2 HD `copies`, which do not split again, and whose `acid` is weaker. It may need a weapon or lightning, "
    .. "and may leave nothing of the parent.",
  params = { monster = "black_pudding", copies = "1", attacks = "touch (1d8)", acid = false, needs_weapon = false, replaces_parent = false },
  state = { by_weapon = false },
  before = {
    targeted = function(split, aim) split.subject.state.by_weapon = aim:is { "melee", "missile" } and not aim:is { "spell", "splash" } end,
  },
  on = {
    damage_absorbed = function(split, blow)
      local ooze, params = split.subject, split.params
      if blow.target_id ~= ooze.id or not ooze.alive or not ooze.position or #ooze.group >= crowd then return end
      local divides = not params.needs_weapon or ooze.state.by_weapon
      for _, key in ipairs(blow.keys or {}) do divides = divides or key == "lightning" end
      if not divides then return end
      ooze:apply { message = "{target} splits!" }
      local copy = { hd = 2, size = "medium", attacks = params.attacks, abilities = { split = false, clinging_acid = params.acid and { damage = params.acid } } }
      ooze:spawn { monster = params.monster, count = params.copies, with = copy, same_group = true }
      if params.replaces_parent then ooze:remove() end
    end,
  },
}
