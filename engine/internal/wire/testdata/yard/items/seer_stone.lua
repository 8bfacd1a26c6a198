return osr.item {
  powers = {
    peer = { run = function() game:reveal { kind = "omen", text = "It will rain." } end },
    hide = {
      range = 10,
      effect = {
        dismissible = true,
        on = {
          start = function(hiding) hiding.subject:leave() end,
          finish = function(hiding) game:recall(hiding.subject) end,
        },
      },
    },
  },
}
