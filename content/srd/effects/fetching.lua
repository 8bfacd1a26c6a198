return osr.effect {
  description = "The subject has sent for an item that lies on a cell, and gets it if it is still there when this runs out.",
  state = { item = false, bearer = false },
  on = {
    finish = function(errand, ending)
      local item, bearer = errand.state.item, errand.state.bearer
      if ending.name == "expired" and bearer and item and not item.holder then errand.subject:receive(item) end
      if bearer then bearer:remove() end
    end,
  },
}
