local observe = osr.import("observe")
local scenes = osr.import("scenes")

osr.test("animate_dead: raises the fallen, up to the caster's level in Hit Dice, until dispelled", function(t)
  local mab = scenes.explorer(t, { level = 9, spells = { "animate_dead", "animate_dead" } })
  t:expect(t:send("cast_spell", { source = mab, spell = "animate_dead" }), { reason = "There are no corpses here." })
  for _, gnoll in ipairs(t:monster("gnoll", { count = 4 }).group) do gnoll:kill() end
  t:send("wait")
  local left = #game.cell.corpses
  t:send("cast_spell", { source = mab, spell = "animate_dead", args = { as = "zombie" } })
  t:expect(observe.allies("zombie"), { { hd = 3, ac = 8 }, { hd = 3 }, { hd = 3 } })
  t:expect(#game.cell.corpses, left - 3)
  mab:cast("dispel_magic", { targets = { observe.allies("zombie")[1] } })
  t:expect(#observe.allies("zombie"), 2)
end)

osr.test("animate_dead: a companion's corpse is used only on request, as 1 Hit Die", function(t)
  local mab = t:character { class = "magic_user", level = 9, spells = "animate_dead" }
  local ann = t:character { level = 5 }
  ann:kill()
  t:expect(t:send("cast_spell", { source = mab, spell = "animate_dead" }), { accepted = false })
  t:send("cast_spell", { source = mab, spell = "animate_dead", args = { companions = true } })
  t:expect(observe.allies("skeleton"), { { hd = 1, ac = 7 } })
  t:expect(ann.death, { permanent = true })
end)
