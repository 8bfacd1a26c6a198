local earshot = 30

---Keeps a body that will rise in play when the party has won, on the cell where it fell.
---@param effect Self
---@param ending Use
local function lie_in_wait(effect, ending)
  local who = effect.subject
  if who.alive or who.away or who.death.permanent or who:is("character") or not effect.params.rises then return end
  if ending.name ~= "victory" then return end
  if who.side == "party" then -- whatever held it has died with it
    who:leave()
    who:join("monsters")
    who:cure { "charmed", "controlled" }
  end
  who:leave(game.cell)
  effect.state.remains = game.cell:attach { extends = "twitching", state = { body = who } } or false
  game:tell("The wounds of " .. who.name .. " are closing.")
end

---Raises such a body. It falls on a party that is near, and otherwise waits there, mended.
---@param effect Self
---@param who Creature
local function rise_again(effect, who)
  local remains = effect.state.remains
  local cell = remains.cell
  remains:release()
  effect.state.remains = false
  if game.cell and (game.cell:distance(cell) <= earshot and game.area == cell.area or game.cell == cell) then
    who:leave(game.cell)
    who:revive()
    who:attach("risen")
    return game:recall(who)
  end
  who:revive()
  who:set_hp(who.max_hp - who.scars)
  who:attach("risen")
  effect:release() -- until it is met, lest it tick through every round of a long absence
end

---@param effect Self
---@param who Creature
local function rise(effect, who)
  if not effect.params.rises or who.death.permanent then return end
  if effect.state.rises_at == 0 then
    effect.state.rises_at = who.death.round + game:roll(effect.params.rises, { stream = "effects" })
  end
  if game.round >= effect.state.rises_at then
    effect.state.rises_at = 0
    if effect.state.remains then rise_again(effect, who) else who:revive() end
  end
end

local mending = {
  secret = true,
  stacking = "ignore",
  state = { rises_at = 0, remains = false },
  on = {
    encounter_end = lie_in_wait,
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
    encounter_start = { only = { "coffin_bound", "risen" }, effect = mending },
    equip = { when = { only = "regenerates" }, effect = mending },
  },
}
