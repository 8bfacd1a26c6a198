return osr.ability {
  description = "It stays invisible when it attacks. After the first round its foes can find it, and attack at -2.",
  on = {
    spawn = { effect = { condition = "invisible", dispellable = false, ends_on = "death" } },
    round_end = function(veil)
      if veil.subject ~= veil.subject.group[1] then return end
      for _, foe in ipairs(veil.subject:find { side = "foes" }) do
        local tracking = foe:effect("tracking_shadows") or foe:attach("tracking_shadows")
        if tracking then
          tracking.state.needed = false -- so as to ask what it sees unaided
          tracking.state.needed = not foe:sees(veil.subject)
        end
      end
    end,
  },
}
