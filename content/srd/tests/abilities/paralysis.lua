local crypt = osr.import("crypt")

osr.test("paralysis: lasts 2d4 turns, and a ghoul's spares elves", function(t)
  local ann, elf = t:character { hp = 60 }, t:character { class = "elf", hp = 60 }
  local ghoul, cube = t:monster("ghoul"), t:monster("gelatinous_cube")
  crypt.strike(t, ghoul, ann, { save = 1 })
  local turns = ann:effect("paralysed").remaining / 60
  t:expect(turns >= 2 and turns <= 8, true)
  crypt.doom(elf)
  crypt.strike(t, ghoul, elf)
  t:expect(elf.able, true)
  crypt.strike(t, cube, elf)
  t:expect(elf:is("paralysed"), true)
  local friend = game:spawn { monster = "elf_monster", side = "party", hp = 60 }[1]
  crypt.doom(friend)
  crypt.strike(t, ghoul, friend)
  t:expect(friend.able, true)
end)

for _, id in ipairs { "ghoul", "thoul" } do
  osr.test("paralysis: a " .. id .. "'s next claw is for someone else", function(t)
    t:character { hp = 50 }
    t:character { hp = 50 }
    local beast = t:monster(id)
    beast:become(id, { attacks = "2 x claw (1d3 + paralysis)" })
    t:dice { attack = { 20, 1 }, save = 1 }
    t:round()
    local claws = t:events("attack_rolled")
    t:expect({ #claws, claws[1].defender_id ~= claws[2].defender_id }, { 2, true })
  end)
end
