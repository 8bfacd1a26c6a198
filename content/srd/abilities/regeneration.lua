---@param effect Self
---@param who Creature
local function rise(effect, who)
  if not effect.params.rises or who.death.permanent then return end
  if effect.state.rises_at == 0 then
    effect.state.rises_at = who.death.round + game:roll(effect.params.rises, { stream = "effects" })
  end
  if game.round >= effect.state.rises_at then
    effect.state.rises_at = 0
    who:revive()
  end
end

local mending = {
  secret = true,
  stacking = "ignore",
  state = { rises_at = 0 },
  on = {
    tick = function(effect)
      local who = effect.subject
      if not who.alive then return rise(effect, who) end
      if who.hp + who.scars >= who.max_hp or game.round < who.last_damaged + effect.params.delay or who:is { "weakened", "torpor" } then return end
      effect:ticked()
      who:heal(effect.params.hp, { source = "regeneration" })
    end,
  },
}

return osr.ability {
  description = "Wounds close each round. With `rises`, even death is undone after that many rounds.",
  params = { hp = 1, delay = 0, scarred_by = {}, rises = false },
  scarred_by = "$scarred_by",
  on = {
    spawn = { effect = mending },
    encounter_start = { only = "coffin_bound", effect = mending },
    equip = { when = { only = "regenerates" }, effect = mending },
  },
}
