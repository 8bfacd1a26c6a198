osr.test("potion_of_invisibility: outlasts a drink, but not an attack or its time", function(t)
  local ann = t:character { equipped = "sword" }
  t:enter()
  local function drink(id) t:send("use_item", { source = ann, item = ann:receive(id) }) end
  drink("potion_of_invisibility")
  game:pass_time("12 turns")
  t:expect(ann:is("invisible"), false)
  drink("potion_of_invisibility")
  drink("potion_of_healing")
  t:expect(ann:is("invisible"), true)
  ann:attack(t:monster("ogre", { hp = 40 }))
  t:expect(ann:is("invisible"), false)
end)
