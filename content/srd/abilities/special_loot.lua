local bands = osr.import("bands")

---@param ability Self
---@param holder Creature|Cell
local function bestow(ability, holder)
  local params = ability.params
  if not bands.lucky { percent = params.percent } then return end
  for _ = 1, tonumber(params.count) or game:roll(params.count) do
    if params.name then
      holder:apply { gain = { valuable = { name = params.name, gp = params.gp, weight = params.weight } } }
    elseif params.when == "lair" then
      game.cell:drop(params.item)
    else
      holder:apply { gain = { item = params.item, gp = params.gp } }
    end
  end
end

return osr.ability {
  description = "It yields an `item`, a valuable with a `name` and a worth in `gp`, or plain `gp`. "
    .. "That is found `when` it is slain, on the floor of its lair, or on each that is wandering.",
  params = { when = "slain", name = false, item = false, gp = false, count = "1", percent = 100, weight = 100 },
  on = {
    death = function(ability)
      if ability.params.when == "slain" then bestow(ability, ability.subject) end
    end,
    muster = function(ability, meeting)
      if meeting.name ~= ability.params.when then return end
      for _, holder in ipairs(meeting.name == "lair" and { game.cell } or meeting.targets) do bestow(ability, holder) end
    end,
  },
}
