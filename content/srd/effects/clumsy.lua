return osr.effect {
  description = "One round in six of a battle, the subject trips over its own feet and does nothing.",
  kind = "clumsy", tags = "curse", stacking = "ignore",
  before = {
    act = function(curse, act)
      if game:roll("1d6") > 1 then return end
      game:tell(curse.subject.name .. " trips and sprawls.")
      act:choose { action = "hold" }
    end,
  },
}
