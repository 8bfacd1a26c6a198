return osr.effect {
  description = "A body lies here that will rise, unless it is burned first.",
  kind = "twitching", secret = true, dispellable = false,
  state = { body = false },
  actions = {
    burn_body = {
      name = "Burn the body", during = "exploring",
      allow = function(_, act)
        if #game:find { side = "party", only = "flame" } == 0 and not act.source:has("tinder") then act:refuse("That needs a flame.") end
      end,
      run = function(remains)
        local body = remains.state.body
        remains:release()
        if not body then return end
        body:kill { permanent = true }
        body:remove()
        game:pass_time("1 turn")
      end,
    },
  },
}
