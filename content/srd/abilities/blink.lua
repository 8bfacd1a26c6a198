return osr.ability {
  description = "It appears beside its foe, attacks, and reappears 1d4x10' away: out of reach for the round, "
    .. "if it acted first. A pack whose morale fails vanishes.",
  state = { struck = false, beaten = false },
  aura = {
    target = { side = "foes" },
    on = { block_start = function(aura) aura.source.state.beaten = true end },
  },
  before = {
    act = function(blink, act)
      local dog = blink.subject
      local feet = act.name == "attack" and dog:can("moving") and dog:distance(act.target)
      if not feet then return end
      dog.state.struck = true
      if feet > 5 then dog:move(feet - 5) end
    end,
  },
  rolled = {
    morale = function(blink, roll)
      if roll.passed then return end
      for _, dog in ipairs(blink.subject.group) do
        if dog.able and dog:is("blink") then dog:escape() end
      end
    end,
  },
  on = {
    round_start = function(blink) blink.subject.state.struck, blink.subject.state.beaten = false, false end,
    block_end = function(blink)
      local dog = blink.subject
      if not dog.state.struck or dog.state.beaten then return end
      dog.state.struck = false
      dog:move(-game:roll("1d4x10"))
      dog:attach("blinked")
    end,
    round_end = function(blink) -- after the slow weapons of those who beat it
      local dog = blink.subject
      if dog.state.struck and dog.able then dog:move(-game:roll("1d4x10")) end
    end,
  },
}
