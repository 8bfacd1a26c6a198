return osr.effect {
  extends = "summoned",
  description = "The subject keeps to its post, and stands with the party only there.",
  state = { post = false },
  on = {
    step = function(guard)
      local post = guard.state.post
      local at_post = game.cell == post or post.area and post.area == game.area and post.level == game.level
      if not at_post then guard.subject:leave(post) end
    end,
  },
}
