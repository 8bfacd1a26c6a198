local crowd = 200

return osr.effect {
  description = "Beasts join the subject's side when this runs out, if the battle is still on and there is room.",
  kind = "calling", secret = true, ends_on = "battle_end",
  state = { monster = "normal_wolf", count = "1" },
  on = {
    expire = function(call)
      if game.mode ~= "battle" or #game:find() > crowd then return end
      for _, beast in ipairs(call.subject:spawn { monster = call.state.monster, count = call.state.count, side = "friends" }) do
        beast:attach { extends = "called_up", state = { side = call.subject.side } }
      end
    end,
  },
}
