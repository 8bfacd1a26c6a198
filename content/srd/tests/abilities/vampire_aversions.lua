local crypt = osr.import("crypt")
local vampires = osr.import("vampires")

osr.test("vampire_aversions: garlic costs it the attack on a failed save", function(t)
  vampires.enter(t, crypt.level(), "garlic")
  vampires.meet(t)
  t:dice { save = { 1, 20 } }
  t:round()
  t:expect_event("attack_rolled", {}, 0)
  t:round()
  t:expect_event("attack_rolled", {}, 1)
end)

for _, ward in ipairs { "holy_symbol", "mirror" } do
  osr.test("vampire_aversions: it shuns one who holds up a " .. ward, function(t)
    local ann = vampires.enter(t, crypt.level(), ward)
    local it = vampires.meet(t)
    t:round { source = ann, action = "hold_up_ward" }
    t:round()
    t:expect_event("attack_rolled", {}, 0)
    t:round { source = ann, target = it }
    t:expect_event("attack_rolled", { attacker_id = it }, 1)
  end)
end

osr.test("vampire_aversions: it will not enter running water", function(t)
  vampires.enter(t, crypt.level({}, { tags = "running_water" }))
  local it = vampires.meet(t, 30)
  t:round()
  t:expect(it.position, 30)
end)

osr.test("vampire_aversions: continual light gives it -4", function(t)
  local ann = vampires.enter(t, crypt.level())
  ann:attach { kind = "continual_light", light = 30 }
  vampires.meet(t):attack(ann)
  t:expect_event("attack_rolled", { modifier = -4 })
end)

osr.test("vampire_aversions: a continual light on an item gives it -4 too", function(t)
  local ann = vampires.enter(t, crypt.level(), "crowbar")
  ann:cast("continual_light_mu", { mode = "object", args = { item = "crowbar" } })
  vampires.meet(t)
  t:dice { attack = 10 }
  t:round()
  t:expect_event("attack_rolled", { total = 6 }, 1)
end)
