---Brings in a monster that has nothing to choose from but these spells and its attacks.
---@param t Test
---@param spells string[]
---@param distance? integer
---@return Creature
local function caster(t, spells, distance)
  local beast = t:monster("minotaur", { distance = distance or 10, hp = 30 })
  beast:gain { spell = spells }
  return beast
end

for spell, state in pairs {
  hold_person_mu = "paralysed", charm_person = "charmed", web = "entangled", confusion = "confused", light_mu = "blind",
} do
  osr.test("spellcasting: " .. spell .. " leaves a foe " .. state, function(t)
    t:character { hp = 60 }
    t:character { hp = 60 }
    caster(t, { spell })
    if spell ~= "web" and spell ~= "confusion" then t:dice { save = 1 } end
    t:round()
    t:expect_event("condition_gained", { condition = state })
  end)
end

osr.test("spellcasting: sleep is kept for those whom it can take, and who are awake", function(t)
  t:character { level = 9, hp = 90 }
  local bo = t:character()
  local beast = caster(t, { "sleep", "sleep" }, 100)
  t:round()
  t:round()
  t:expect(bo:is("asleep"), true)
  t:expect(beast.memorized, { "sleep" })
end)

osr.test("spellcasting: a caster wards itself once, and leaves spells that are no use in a fight", function(t)
  t:character()
  local beast = caster(t, { "shield", "mirror_image", "knock", "detect_magic_mu", "levitate" }, 200)
  for _ = 1, 3 do t:round() end
  t:expect_event("spell_cast", { spell_id = "mirror_image" })
  t:expect(#beast.memorized, 4)
end)

osr.test("spellcasting: a blow spoils a monster's spell", function(t)
  local ann = t:character { equipped = "sword" }
  local beast = caster(t, { "sleep" }, 5)
  t:dice { attack = 20 }
  t:round { source = ann, target = beast }
  t:expect_event("spell_disrupted")
  t:expect(ann.able, true)
end)

osr.test("spellcasting: some dragons have spells of the listed levels", function(t)
  t:character()
  t:enter()
  t:dice { spellcasting = 30 }
  local levels = {}
  for i, spell in ipairs(game:spawn("green_dragon")[1].memorized) do
    levels[i] = game:get("spell", spell).lists.magic_user
  end
  t:expect(levels, { 1, 1, 1, 2, 2, 2 })
  t:dice { spellcasting = 31 }
  t:expect(#game:spawn("green_dragon")[1].memorized, 0)
end)
