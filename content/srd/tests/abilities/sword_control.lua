local swords = osr.import("swords")

for _, by in ipairs { "action", "item" } do
  osr.test("sword_control: a misaligned wielder is tested on using its " .. by, function(t)
    local ann = t:character { hp = 90, alignment = "lawful" }
    local sword = ann:receive("sword_plus_2_charm_person")
    sword:awaken { alignment = "lawful", intelligence = 9, ego = 9, powers = { "detect_gems" } }
    ann:equip(sword)
    ann:set { alignment = "neutral" }
    local orc = t:monster("orc", { count = 2, distance = 120 })
    t:dice { sword_control = 10 }
    t:round(by == "item" and { source = ann, item = sword, target = orc } or { source = ann, action = "sword_power_detect_gems" })
    t:expect_event("narrated", { text = "The sword takes command of " .. ann.name .. "." })
  end)
end

osr.test("sword_control: a stronger will spends gold, casts out rivals and forces a fight", function(t)
  local ann = swords.wield(t, { intelligence = 12, ego = 12, purpose = "chaotic_creatures" }, { hp = 60, gp = 100 })
  t:expect(ann, { gp = 25 })
  t:enter()
  ann:receive("mace_plus_1")
  t:expect(ann:has("mace"), false)
  local orc = t:monster("orc", { hp = 30 })
  t:round { source = ann, action = "hold" }
  t:expect_event("attack_rolled", { attacker_id = ann, defender_id = orc })
end)

osr.test("sword_control: a weaker will has no say", function(t)
  local ann = swords.wield(t, { intelligence = 10, ego = 10 }, { gp = 100, carried = "mace_plus_1" })
  t:expect({ ann.gp, #ann.items }, { 100, 2 })
end)
