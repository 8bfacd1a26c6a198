local chest = osr.import("chest")

---@return string
local function this_chest() return game.area and game.level .. " " .. game.area or game.cell.id end

return osr.ability {
  description = "For an area: its caches are locked, until a thief picks the lock, someone breaks it, or knock is cast.",
  state = { failed = {} },
  allow = {
    command = function(_, request)
      if chest.opened_by(request) then request:refuse("It is locked.") end
    end,
  },
  actions = {
    pick_chest = {
      name = "Pick the chest's lock", during = "exploring", requires = { is = "thief", item = "thieves_tools" },
      allow = function(_, try)
        if try.source.state.failed[this_chest()] == try.source.level then try:refuse("This lock is beyond them until the next level.") end
      end,
      run = function(_, try)
        local thief, picked = try.source, try.source:check("open_locks")
        if picked then chest.unlock(game.cell) else thief.state.failed[this_chest()] = thief.level end
        game:tell(picked and "The lock clicks open." or "The lock will not turn.")
        game:pass_time("1 turn")
      end,
    },
    break_chest = {
      name = "Break the chest open", during = "exploring",
      run = function(_, try)
        local broken = try.source:check("open_doors")
        if broken then chest.unlock(game.cell) end
        game:tell(broken and "The lid gives way." or "The lid holds.")
        game:pass_time("1 turn")
      end,
    },
  },
}
