local choking = { kind = "choking", condition = "poisoned", duration = "6 rounds", stacking = "ignore", on = { expire = { kill = "poison" } } }

---@param spores Self
local function burst(spores)
  local mould = spores.subject
  if game:roll("1d100") > 50 then return end
  mould:apply { message = "{target} bursts in a cloud of spores!" }
  for _, who in ipairs(mould:find { within = 10, except = { "spore_cloud", "undead", "petrified" } }) do
    who:damage("1d6")
    if who.alive and not who:is("choking") then who:apply { save = "death", effect = choking } end
  end
end

return osr.ability {
  description = "Touched or hurt, it bursts half the time. All within 10' take 1d6, and must save or choke to death in 6 rounds.",
  on = {
    damage_taken = burst,
    damage_absorbed = function(spores, blow)
      if blow.target_id == spores.subject.id then burst(spores) end
    end,
  },
}
