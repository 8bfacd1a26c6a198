-- Coming to the party's own cell again brings on the monsters that are keyed there.
local function disturb()
  if game.mode == "exploring" then game:move(game.cell) end
end

return osr.effect {
  description = "The subject takes the monsters of an area for part of the furnishings.",
  kind = "scenery", secret = true, stacking = "ignore",
  state = { area = "", touched = false },
  actions = {
    touch = {
      name = "Touch what is here", during = "exploring",
      run = function(scenery)
        scenery.state.touched = true
        disturb()
      end,
    },
  },
  on = {
    search_completed = disturb,
    rest = disturb,
    leave = function(scenery) scenery:release() end,
  },
}
