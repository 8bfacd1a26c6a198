return osr.effect {
  description = "On an edge: a way through it. A party that is inside the rock when it closes is pushed back out.",
  passage = "open", duration = "3 turns",
  state = { rock = false, out = false },
  on = {
    finish = function(way)
      if way.state.rock and way.state.rock == game.cell then game:move(way.state.out) end
    end,
  },
}
