local saddle = osr.import("saddle")

return osr.ability {
  description = "Only a pure-hearted maiden can speak with it or ride it. The referee says who is one.",
  tier = "referee",
  action = {
    name = "Be approached", by = "party", during = { "town", "exploring", "encounter" }, referee = true,
    target = { only = "character" },
    args = { to = { choices = { "speak", "ride" }, default = "speak" } },
    allow = function(bond, use)
      if not (bond.subject.able and use.target.able and use.target:is("character")) then return use:refuse("They cannot do that now.") end
      if use.args.to == "ride" and (bond.subject:is("ridden") or use.target:is("riding")) then use:refuse("They cannot ride it now.") end
    end,
    run = function(bond, use)
      local unicorn, who = bond.subject, use.target
      if not game:ask("Is " .. who.name .. " a pure-hearted maiden?", { default = false }) then
        return game:tell(unicorn.name .. " shies away from " .. who.name .. ".")
      end
      game:tell(unicorn.name .. " understands " .. who.name .. ".")
      if unicorn.side ~= "party" then game:set_stance("friendly") end
      if use.args.to ~= "ride" then return end
      unicorn:join("party")
      unicorn:attach { kind = "bonded", tags = "under_orders", stacking = "ignore" }
      saddle.up(who, unicorn, false)
    end,
  },
}
