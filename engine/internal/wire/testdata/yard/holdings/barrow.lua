return osr.holding {
  capacity = 2, state = { busy = false },
  on = {
    month = function() game:alert("The wheel needs grease.") end,
    turn = function(barrow)
      for _ = 1, barrow.state.busy and 5000 or 0 do end
    end,
  },
  actions = {
    wheel = { run = function(barrow) barrow.holding:move("party") end },
    ply = { run = function(barrow) barrow.holding:earn(2) barrow.holding:charge(2) end },
    share = { run = function(barrow) barrow.holding:set { owner = "party" } end },
    toil = { run = function(barrow) barrow.state.busy = true end },
    scrap = { run = function(barrow) barrow.holding:release() end },
  },
}
