local strongbox = osr.import("strongbox")

return osr.holding {
  name = "Strongbox", description = "A safe place in town, for what is too heavy to carry about.",
  capacity = 1000000,
  params = { sums = { 100, 500, 2000 } },
  actions = {
    draw = {
      name = "Draw gold", during = "town",
      args = { gp = { type = "integer", min = 1, description = "How many gold pieces." } },
      offers = function(box, menu)
        for _, gp in ipairs(box.params.sums) do menu:offer("draw " .. gp .. " gp", { gp = gp }) end
      end,
      allow = function(box, request)
        if box.holding.purse.gp < request.args.gp then request:refuse("It does not hold so many gold pieces.") end
      end,
      run = function(box, use)
        local owners = strongbox.depositors()
        for i, who in ipairs(owners) do
          box.holding:hand_coins(who, { gp = math.floor((use.args.gp + #owners - i) / #owners) })
        end
      end,
    },
  },
}
