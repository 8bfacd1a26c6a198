---@param mist Self
local function drop_gear(mist)
  local who = mist.subject
  if not game.cell then return end
  for _, item in ipairs(who.items) do game.cell:drop(item) end
  who:shed(1000000000)
end

---@param _ Self
---@param act Use
local function scout(_, act)
  local beyond = game.cell:step(act.args.direction)
  if not beyond then return end
  for _, cell in ipairs(beyond:reach(30)) do cell:map() end
  game:reveal { kind = "scouted", place = beyond, text = "Beyond the door is " .. (beyond.name or "a passage") .. "." }
  for _, group in ipairs(beyond.monsters) do
    game:reveal { kind = "scouted", place = beyond, text = "Something waits there: " .. group.name .. "." }
  end
  beyond:warn("party")
end

return osr.item {
  name = "Potion of Gaseous Form",
  description = "The drinker becomes a mist that slips through cracks, leaving all gear behind.",
  magic = "potion", weight = 10,
  use = {
    effect = {
      duration = "1d6+6 turns", tags = "crack",
      set = { ac = -2 }, harmed_only_by = "magic", prevents = "attacking",
      actions = {
        scout = {
          name = "Seep past a door", during = "exploring",
          args = { direction = { choices = { "north", "east", "south", "west" } } },
          allow = function(_, act)
            if not game.cell:edge(act.args.direction).found then act:refuse("There is no door there.") end
          end,
          run = scout,
        },
      },
      on = { start = drop_gear },
    },
  },
}
