local compulsion = osr.import("compulsion")

return osr.spell {
  name = "Geas",
  description = "Binds someone to do or shun a deed, or suffer for it. Its reverse frees them.",
  lists = { magic_user = 6 },
  tier = "referee",
  range = 30, referee = true, args = compulsion.args,
  run = function(_, cast)
    local task, bound = string.sub(cast.args.task, 1, 500), cast.target
    if game:ask("A geas is cast: " .. task .. ". Is that impossible or deadly, so that it falls on the caster?", { default = false }) then
      bound = cast.source
    end
    if bound.alive and not bound:save("spells") then bound:attach { extends = "geas", state = { task = task } } end
  end,
  reverse = compulsion.removal("Remove Geas", "geas"),
}
