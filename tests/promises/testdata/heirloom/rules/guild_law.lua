return osr.rule {
  name = "Guild Law", enabled = false,
  allow = {
    equip = function(_, request)
      if request.item and request.item:is("apron") then request:refuse("Aprons are for masters.") end
    end,
  },
  value = { ac = function(_, value) value:modify(1) end },
  before = {
    save = function(_, roll) roll:pass() end,
    death = function(_, death) death:prevent(1) end,
  },
  instead = {
    xp_award = function(_, step)
      step:set(step.amount * 2)
      step:default()
    end,
  },
}
