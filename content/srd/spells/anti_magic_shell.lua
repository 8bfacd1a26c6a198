local at_work = osr.import("magic").at_work

---Stops the charms and curses that come of neither a spell nor a device, which `prevents` lets by.
---@param shell Self
---@param effect Request
local function bar(shell, effect)
  local caster, from, to = shell.source, effect.source, effect.target
  if from and from ~= to and (from == caster or to == caster) and at_work(effect) then effect:refuse("No magic crosses the shell.") end
end

return osr.spell {
  name = "Anti-Magic Shell",
  description = "No spell or device reaches the caster, and none of the caster's gets out.",
  lists = { magic_user = 6 }, mode = "shell",
  effect = { duration = "12 turns", prevents = "magic", dismissible = true, aura = { allow = { effect = bar } } },
}
