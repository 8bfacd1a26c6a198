-- A task for a specialist, on terms that the referee sets.
local errand = {}

---Asks the referee for one term. With no referee, the first choice stands.
---@param task string
---@param term string
---@param choices any[]
---@return string
function errand.term(task, term, choices)
  local texts = {}
  for i, choice in ipairs(choices) do texts[i] = tostring(choice) end
  return game:ask(string.sub(task, 1, 300) .. " " .. term, { choices = texts })
end

---An `allow` for one who takes on one `state.task` at a time.
---@param hired Self
---@param request Request
function errand.when_idle(hired, request)
  if hired.state.task then request:refuse("That one is still busy.") end
end

---Returns the task, if its time is up, and leaves the specialist idle.
---@param hired Self
---@return string|false
function errand.finish(hired)
  local task = hired.state.task
  if not task or game.day < hired.state.ready then return false end
  hired.state.task = false
  return task
end

return errand
