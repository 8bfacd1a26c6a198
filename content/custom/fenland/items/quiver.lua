local bows = { "short_bow", "long_bow" }
local smaller = { d8 = "d6", d6 = "d4", d4 = "empty" }

---The quiver that an archer draws from: the first with arrows in it.
---@param archer Creature
---@return Item?
local function in_use(archer)
  for _, item in ipairs(archer.items) do
    if item:is("quiver") and item.state.die ~= "empty" then return item end
  end
end

return osr.item {
  name = "Quiver", description = "Arrows, uncounted. A die says when they run low.",
  tags = "ammunition", cost = "5 gp", carried = true, supplies = bows,
  state = { die = "d8", shot = false },
  allow = {
    attack = function(quiver, attack)
      if attack:is(bows) and not in_use(quiver.subject) then attack:refuse("The quiver is empty.") end
    end,
  },
  on = {
    attack = function(quiver, attack)
      if attack:is(bows) and in_use(quiver.subject) == quiver.item then quiver.state.shot = true end
    end,
    battle_end = function(quiver)
      if not quiver.state.shot then return end
      quiver.state.shot = false
      if game:roll(quiver.state.die) <= 2 then
        quiver.state.die = smaller[quiver.state.die]
        game:emit("quiver_dwindled", { who = quiver.subject, die = quiver.state.die })
      end
    end,
  },
}
