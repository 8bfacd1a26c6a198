return osr.spell {
  name = "Mirror Image",
  description = "Surrounds the caster with doubles, each of which draws one attack and vanishes.",
  lists = { magic_user = 2 }, mode = "images",
  effect = {
    duration = "6 turns",
    state = { images = 0 },
    on = { start = function(effect) effect.state.images = game:roll("1d4") end },
    before = {
      targeted = function(effect, attack)
        if not attack:is { "attack", "magic_missile" } then return end
        attack:cancel()
        game:tell("An image of " .. effect.subject.name .. " is struck, and vanishes.")
        effect.state.images = effect.state.images - 1
        if effect.state.images == 0 then effect:release() end
      end,
    },
  },
}
