local observe = osr.import("observe")
local swords = osr.import("swords")

for power, case in pairs {
  detect_evil_or_good = { "Orc, 20' to the east: it means harm." },
  detect_gems = { "2 gems lie to the east." },
  detect_metals = { "There is gold to the east." },
  detect_shifting_architecture = { "The stonework moves 10' to the east." },
  detect_slopes = { "The floor slopes 10' to the east." },
  detect_magic = { "glows", daily = true },
  detect_traps = { "There is a trap 10' to the south.", daily = true },
  locate_secret_doors = { "in the south wall", daily = true },
  clairaudience = { "Snoring.", daily = true },
  clairvoyance = { "Den, 20' to the east.", daily = true },
  esp = { "It thinks: Supper.", daily = true, args = { direction = "east" } },
  telepathy = { "It thinks: Supper.", daily = true },
} do
  osr.test("sword_power_" .. power .. ": reveals what is near, " .. (case.daily and "three times a day" or "at will"), function(t)
    local _, use = swords.empowered(t, power)
    for _ = 1, 3 do use(case.args) end
    observe.expect_revealed(t, case[1])
    t:expect(use(case.args), { accepted = not case.daily })
  end)
end

for power, movement in pairs { flying = 360, levitation = 120 } do
  osr.test("sword_power_" .. power .. ": holds the wielder aloft for 3 turns", function(t)
    local ann, use = swords.empowered(t, power)
    use()
    game:pass_time("178 rounds")
    t:expect({ ann:is("aloft"), ann.movement }, { true, movement })
    game:pass_time("1 round")
    t:expect(ann:is("aloft"), false)
  end)
end
