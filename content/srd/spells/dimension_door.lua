return osr.spell {
  name = "Dimension Door",
  description = "Moves one creature a short way in an instant.",
  lists = { magic_user = 4 }, range = 10,
  args = { to = "cell" },
  run = function(_, cast)
    local who, to = cast.target, cast.args.to
    if not game.cell or to.solid or game.cell:distance(to) > 360 then return end
    if who.side == cast.source.side or not who:save("spells") then who:leave(to) end
  end,
}
