local compulsion = osr.import("compulsion")

return osr.spell {
  name = "Quest",
  description = "Lays a task on someone, with a curse if they shirk it. Its reverse frees them.",
  lists = { cleric = 5 },
  tier = "referee",
  range = 30, referee = true, args = compulsion.args, save = "spells",
  run = function(_, cast)
    local task = string.sub(cast.args.task, 1, 500)
    if game:ask("A quest is laid: " .. task .. ". Can it be tried without plain suicide?", { default = true }) then
      cast.target:attach { extends = "quest", state = { task = task } }
    end
  end,
  reverse = compulsion.removal("Remove Quest", "quest"),
}
