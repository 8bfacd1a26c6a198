---@param score string
---@return fun(quest: Self, value: Value)
local function halved(score)
  return function(quest, value) if quest.state.curse == score then value:multiply(0.5) end end
end

return osr.effect {
  description = "Each day the referee says how the subject's `task` stands, and picks a curse while it is refused.",
  kind = "quest", every = "1 day", state = { task = "", curse = "" },
  value = {
    save = function(quest, save) if quest.state.curse == "saves" then save:modify(-2) end end,
    attack = function(quest, attack) if quest.state.curse == "attacks" then attack:modify(-4) end end,
    str = halved("str"), int = halved("int"), wis = halved("wis"), dex = halved("dex"), con = halved("con"), cha = halved("cha"),
  },
  on = {
    tick = function(quest)
      if not quest.subject.alive then return end
      local prompt = string.format("%s is on a quest: %s. How does it stand?", quest.subject.name, quest.state.task)
      local ruling = game:ask(prompt, { choices = { "pursued", "refused", "completed" } })
      local curses = { "saves", "attacks", "str", "int", "wis", "dex", "con", "cha" }
      quest.state.curse = ruling == "refused" and game:ask("What does the curse strike?", { choices = curses }) or ""
      if ruling == "completed" then quest:release() end
    end,
  },
}
