local CELLS = 20

return osr.item {
  name = "Mirror of Life Trapping", magic = "misc", looks = "Mirror",
  description = "Pulls those who look into it inside, and holds them until the glass is broken.",
  state = { trapped = {} },
  powers = {
    show = {
      name = "Show", range = 30, target = { except = { "large", "huge" } },
      allow = function(_, use)
        if use.target == use.source then use:refuse("It must be shown to another.") end
      end,
      useful = function(mirror, use)
        if #mirror.state.trapped >= CELLS or not use.target.alive or not use.target:can("seeing") then use:refuse("The glass takes no hold.") end
      end,
      run = function(mirror, use)
        local victim = use.target
        if victim:save("spells", { magical = true }) then
          if victim.side ~= use.source.side and game.mode == "encounter" then game:set_stance("attacks") end
          return
        end
        game:tell(victim.name .. " is drawn into the mirror.")
        table.insert(mirror.state.trapped, victim.id)
        victim:leave()
      end,
    },
    smash = {
      name = "Break",
      run = function(mirror)
        local inside, freed = {}, {}
        for _, id in ipairs(mirror.state.trapped) do inside[id] = true end
        for _, who in ipairs(game.away) do
          if inside[who.id] then table.insert(freed, who) end
        end
        mirror.item:destroy()
        if #freed > 0 then game:recall(freed) end
      end,
    },
  },
}
