return osr.spell {
  name = "Dimension Door",
  description = "Moves one creature a short way in an instant.",
  lists = { magic_user = 4 }, range = 10,
  args = {
    to = { type = "cell", default = "", description = "A place that the party has mapped." },
    north = { type = "integer", min = -360, max = 360, default = 0, description = "Or the feet north of here; south is negative." },
    east = { type = "integer", min = -360, max = 360, default = 0, description = "And the feet east of here; west is negative." },
  },
  allow = function(_, cast)
    local to, args = cast.args.to, cast.args
    if not game.cell or game.outdoors or to == "" and args.north == 0 and args.east == 0 then
      cast:refuse("It needs somewhere in the dungeon to go.")
    elseif to ~= "" and not (to.mapped and game.cell:distance(to) <= 360) or math.abs(args.north) + math.abs(args.east) > 360 then
      cast:refuse("That is not a known place within 360'.")
    end
  end,
  run = function(_, cast)
    local who, args = cast.target, cast.args
    local to = args.to ~= "" and args.to or game.cell
    if args.to == "" then
      for _ = 10, math.abs(args.north), 10 do to = to and to:step(args.north > 0 and "north" or "south") end
      for _ = 10, math.abs(args.east), 10 do to = to and to:step(args.east > 0 and "east" or "west") end
    end
    if not (to and who and who.alive) or to.solid or to == game.cell then return end
    if who.side == cast.source.side or not who:save("spells") then who:leave(to) end
  end,
}
