---@param t Test
local function hermitage(t)
  t:adventure {
    levels = { ["1"] = { map = "+---+\n| @ |\n+---+" } },
    people = { hermit = { monster = "normal_human", alignment = "lawful", speaks = "gnomish", at = "town", topics = { rain = "It will." } } },
  }
end

osr.test("alignment_language: those of one alignment converse with no other tongue in common", function(t)
  hermitage(t)
  local ann, bo = t:character { alignment = "chaotic" }, t:character { alignment = "lawful" }
  t:expect(t:send("talk", { source = ann, person = "hermit" }), { code = "people.talk.no_language" })
  t:send("talk", { person = "hermit", topic = "rain" })
  t:expect_event("person_spoke", { character_id = bo, text = "It will." })
end)

osr.test("alignment_language: a change of alignment swaps the tongue", function(t)
  hermitage(t)
  local ann = t:character { alignment = "lawful" }
  t:expect(ann.languages, { "common", "lawful" })
  ann:set { alignment = "chaotic" }
  t:expect(ann.languages, { "common", "chaotic" })
  t:expect(t:send("talk", { source = ann, person = "hermit" }), { accepted = false })
end)

osr.test("alignment_language: monsters that think have it, and beasts and the mindless do not", function(t)
  t:character()
  t:expect(t:monster("goblin").languages, { "goblin", "chaotic" })
  t:expect(t:monster("vampire_7").languages, { "chaotic" })
  t:expect(t:monster("skeleton").languages, {})
  t:expect(t:monster("normal_wolf").languages, {})
end)

osr.test("alignment_language: a charmed monster takes orders in it", function(t)
  local mage = t:character { class = "magic_user", alignment = "chaotic", spells = "charm_person" }
  local goblin = t:monster("goblin")
  t:dice { save = 1 }
  t:send("cast_spell", { source = mage, spell = "charm_person", target = goblin })
  t:expect(goblin:is("under_orders"), true)
end)
