local beings = osr.import("beings")
local findings = osr.import("findings")
local locate = osr.import("locate")
local scrying = osr.import("scrying")
local survey = osr.import("survey")

---What the ball shows. Only a place that the party knows is clear.
---@param ball Self
---@param cell Cell
---@return Finding[]
local function vision(ball, cell)
  local cells = survey.area(cell)
  local clear = cell.visited or cell.walked
  local found = clear and scrying.scene(cells, { "unscryable" }) or scrying.outline(cells)
  if ball.params.hears then findings.add(found, scrying.sounds(cell)) end
  for _, being in ipairs(ball.params.reads_minds and clear and not cell:is("lead") and beings.among(cells) or {}) do
    if scrying.readable(being) and not beings.is(being, { "invisible" }) then return findings.add(found, scrying.thoughts(being)) end
  end
  return found
end

---@param name string
---@param args table
---@param seek fun(use: Use): Cell?
---@return table
local function power(name, args, seek)
  return {
    name = name, args = args,
    allow = function(ball, use)
      scrying.needs_calm(ball, use)
      if ball.state.day == game.day and ball.state.viewings >= 3 then use:refuse("The ball stays dark until tomorrow.") end
    end,
    run = function(ball, use)
      ball.state.viewings = (ball.state.day == game.day and ball.state.viewings or 0) + 1
      ball.state.day = game.day
      if not (survey.origin(use.source) and scrying.focus(use.source)) then return end
      local cell = seek(use)
      findings.tell(cell and not cell.solid and vision(ball, cell) or {}, "The ball shows nothing of note.")
    end,
  }
end

return osr.item {
  name = "Crystal Ball",
  description = "Shows a wizard distant places and things, three times a day.",
  magic = "misc",
  looks = "Crystal ball",
  tier = "information",
  usable_by = "arcane",
  params = { hears = false, reads_minds = false },
  state = { day = -1, viewings = 0 },
  powers = {
    beyond = power("The next area", survey.facing, function(use) return survey.next_area(use.args.direction) end),
    place = power("A place", { place = "cell" }, function(use) return use.args.place end),
    object = power("A thing", locate.args, function(use) return locate.cell(use.source, 600, use.args.what, "unscryable") end),
  },
}
