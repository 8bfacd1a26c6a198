local terrain = osr.import("terrain")

return osr.spell {
  name = "Pass-Wall",
  description = "Opens a way through a stone wall for a short time.",
  lists = { magic_user = 5 }, range = 30, target = "edge",
  run = function(_, cast)
    local edge = cast.edge
    if not edge or edge.kind == "open" or #edge.cells < 2 then return end
    local near, far = edge.cells[1], edge.cells[2]
    if game.cell:distance(far) < game.cell:distance(near) then near, far = far, near end
    local onward = near:bearing(far)
    local rock, beyond = terrain.enclosed(far) and not far.area and far, far:step(onward)
    if rock and beyond and not beyond.solid then far:edge(onward):attach("passage") end
    edge:attach { extends = "passage", state = { rock = rock, out = near } }
  end,
}
