return osr.item { magic = "misc", use = { run = function(_, use) use.source:take_class("cleric") end } }
