return { turns = function() return game:roll("1d6") end }
